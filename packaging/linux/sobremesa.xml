<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sobremesa-match">
    <comment>Sobremesa match</comment>
    <comment xml:lang="es">Partida de Sobremesa</comment>
    <sub-class-of type="application/json"/>
    <icon name="sobremesa"/>
    <glob pattern="*.sobremesa"/>
  </mime-type>
</mime-info>
