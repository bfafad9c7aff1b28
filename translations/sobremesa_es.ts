<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>There is no option “%1”. Try --help.</source>
        <translation>No existe la opción «%1». Prueba con --help.</translation>
    </message>
    <message>
        <source>The option --%1 is required.</source>
        <translation>Falta la opción --%1.</translation>
    </message>
    <message>
        <source>The option --%1 cannot be empty.</source>
        <translation>La opción --%1 no puede estar vacía.</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not “%3”.</source>
        <translation>--%1 debe ser uno de estos valores: %2; no «%3».</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 debe ser un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>  --lang es|en     the language
  --data-dir DIR   keep players, matches and settings in this folder
  --version        show the version
  --help           show this help
</source>
        <translation>  --lang es|en     el idioma
  --data-dir DIR   guarda jugadores, partidas y ajustes en esta carpeta
  --version        muestra la versión
  --help           muestra esta ayuda
</translation>
    </message>
</context>
<context>
    <name>Avatar</name>
    <message>
        <source>Guest</source>
        <translation>Visita</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computadora</translation>
    </message>
    <message>
        <source>Guest %1</source>
        <translation>Visita %1</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Pájaro</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Rayo</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Barro</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Ciruela</translation>
    </message>
    <message>
        <source>Ochre</source>
        <translation>Ocre</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Café</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>Lap %L1 of %L2</source>
        <translation>Vuelta %L1 de %L2</translation>
    </message>
    <message>
        <source>Wild: only the jokers</source>
        <translation>Comodines: solo los jókers</translation>
    </message>
    <message>
        <source>No wilds</source>
        <translation>Sin comodines</translation>
    </message>
    <message>
        <source>Wild: %1 and jokers</source>
        <translation>Comodines: %1 y jókers</translation>
    </message>
    <message>
        <source>Wild: %1</source>
        <translation>Comodines: %1</translation>
    </message>
    <message>
        <source>Pot: %1</source>
        <translation>Pozo: %1</translation>
    </message>
    <message>
        <source>The Life is spent</source>
        <translation>La vida ya se usó</translation>
    </message>
    <message>
        <source>The Life is in play</source>
        <translation>Queda la vida</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Comodines</translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation>Jókers</translation>
    </message>
    <message>
        <source>Life spent</source>
        <translation>Vida usada</translation>
    </message>
    <message>
        <source>Life in play</source>
        <translation>Queda la vida</translation>
    </message>
</context>
<context>
    <name>BalanceChart</name>
    <message>
        <source>Balance ($)</source>
        <translation>Saldo ($)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
</context>
<context>
    <name>BoardPage</name>
    <message>
        <source>Back to the result</source>
        <translation>Volver al resultado</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Libro de cuentas</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Every throw and payment will be written here.</source>
        <translation>Aquí se anotará cada tirada y cada pago.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nueva partida</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>“%1” is not a card. Write a rank and a suit, as in Ah or 7c.</source>
        <translation>«%1» no es una carta. Escribe un valor y un palo, como Ah o 7c.</translation>
    </message>
    <message>
        <source>The card %1 appears twice.</source>
        <translation>La carta %1 aparece dos veces.</translation>
    </message>
    <message>
        <source>A hand has five cards, not %1.</source>
        <translation>Una mano tiene cinco cartas, no %1.</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Games (%)</source>
        <translation>Partidas (%)</translation>
    </message>
    <message>
        <source>Who goes bankrupt, and who wins</source>
        <translation>Quién quiebra y quién gana</translation>
    </message>
    <message>
        <source>Player, in order of play</source>
        <translation>Asiento, en orden de juego</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95 %</translation>
    </message>
    <message>
        <source>Does it matter who moves first? Run the games to find out.</source>
        <translation>¿Importa quién tira primero? Simula las partidas para averiguarlo.</translation>
    </message>
    <message>
        <source>Bankrupt</source>
        <translation>Quiebra</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>How long a game lasts</source>
        <translation>Cuánto dura una partida</translation>
    </message>
    <message>
        <source>Length (rounds)</source>
        <translation>Duración (rondas)</translation>
    </message>
    <message>
        <source>How many rounds does it take for someone to go bankrupt?</source>
        <translation>¿Cuántas rondas pasan hasta que alguien quiebra?</translation>
    </message>
    <message>
        <source>Games of that length</source>
        <translation>Partidas de esa duración</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ronda</numerusform>
            <numerusform>%Ln rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 to %L2 rounds</source>
        <translation>De %L1 a %L2 rondas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean balance of each player</source>
        <translation>Saldo medio de cada asiento</translation>
    </message>
    <message>
        <source>Round (ended games keep their balances)</source>
        <translation>Ronda (al final, el saldo queda fijo)</translation>
    </message>
    <message>
        <source>±1 standard deviation</source>
        <translation>±1 desviación estándar</translation>
    </message>
    <message>
        <source>How much money does each player have as the rounds go by?</source>
        <translation>¿Cuánto dinero tiene cada quien conforme pasan las rondas?</translation>
    </message>
    <message>
        <source>How often player %1 goes bankrupt</source>
        <translation>Cuántas veces quiebra el asiento %1</translation>
    </message>
    <message>
        <source>Mean final balance of player %1</source>
        <translation>Saldo final medio del asiento %1</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacto</translation>
    </message>
    <message>
        <source>Kept run</source>
        <translation>Simulación guardada</translation>
    </message>
    <message>
        <source>Bankrupt, kept</source>
        <translation>Quiebra (guardada)</translation>
    </message>
    <message>
        <source>Wins, kept</source>
        <translation>Gana (guardada)</translation>
    </message>
    <message>
        <source>Kept run: %1</source>
        <translation>Simulación guardada: %1</translation>
    </message>
    <message>
        <source>Exact, to round %L1</source>
        <translation>Exacto, hasta la ronda %L1</translation>
    </message>
    <message>
        <source>%1, exact: %2</source>
        <translation>%1, valor exacto: %2</translation>
    </message>
    <message>
        <source>%1, kept run: %2</source>
        <translation>%1, simulación guardada: %2</translation>
    </message>
    <message>
        <source>Landings on each square</source>
        <translation>Caídas en cada casilla</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>Turns (%)</source>
        <translation>Turnos (%)</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulado</translation>
    </message>
    <message>
        <source>Is every square as likely as the next?</source>
        <translation>¿Todas las casillas son igual de probables?</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimación</translation>
    </message>
    <message>
        <source>How many games does it take to get near the truth?</source>
        <translation>¿Cuántas partidas se necesitan para acercarse al valor verdadero?</translation>
    </message>
    <message>
        <source>Games played (log scale)</source>
        <translation>Partidas (escala logarítmica)</translation>
    </message>
</context>
<context>
    <name>CheckerPage</name>
    <message>
        <source>Checker</source>
        <translation>Corrector</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Rules that the ledgers must follow</source>
        <translation>Reglas que deben seguir los libros</translation>
    </message>
    <message>
        <source>At the limit, go on with inflation</source>
        <translation>En el límite, seguir con inflación</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Agregar archivos…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Agregar carpeta…</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Volver al tablero</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Veredictos</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>See on the board</source>
        <translation>Ver en el tablero</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a revisar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
</context>
<context>
    <name>ClassFile</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>The file has more names than the limit of %L1.</source>
        <translation>El archivo supera el límite de %L1 nombres.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) added.</source>
        <translation>
            <numerusform>Se agregó %n persona.</numerusform>
            <numerusform>Se agregaron %n personas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n already in the roster.</source>
        <translation>
            <numerusform>%n ya estaba en la lista.</numerusform>
            <numerusform>%n ya estaban en la lista.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) repeated in the file, counted once: %1</source>
        <translation>
            <numerusform>%n nombre se repite en el archivo y se contó una vez: %1</numerusform>
            <numerusform>%n nombres se repiten en el archivo y se contaron una vez: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Say which sheet has the names, with --sheet: %1.</source>
        <translation>Indica con --sheet qué hoja tiene los nombres: %1.</translation>
    </message>
    <message>
        <source>In --name-columns, “%1” is not one of the columns: %2.</source>
        <translation>En --name-columns, «%1» no es una de las columnas: %2.</translation>
    </message>
    <message>
        <source>Its accents could be read in more than one way. Say which, with --encoding: windows, mac or dos.</source>
        <translation>Sus acentos se pueden leer de más de una manera. Indica cuál con --encoding: windows, mac o dos.</translation>
    </message>
    <message>
        <source>Line %1 has several columns, and it is not clear which have the names. Say so with --name-columns: %2.</source>
        <translation>La línea %1 tiene varias columnas y no está claro cuáles son las de los nombres. Indícalo con --name-columns: %2.</translation>
    </message>
</context>
<context>
    <name>ClassSheet</name>
    <message>
        <source>Class sheet</source>
        <translation>Hoja del grupo</translation>
    </message>
    <message>
        <source>Bests and averages leave out matches played with help.</source>
        <translation>Las mejores marcas y los promedios no cuentan las partidas con ayuda.</translation>
    </message>
    <message>
        <source>Export every result…</source>
        <translation>Exportar cada resultado…</translation>
    </message>
    <message>
        <source>Export the sheet…</source>
        <translation>Exportar la hoja…</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Seed: %1</source>
        <translation>Semilla: %1</translation>
    </message>
    <message>
        <source>Usage: sobremesa-cli COMMAND [OPTIONS]

Commands:
</source>
        <translation>Uso: sobremesa-cli COMANDO [OPCIONES]

Comandos:
</translation>
    </message>
    <message>
        <source>
Options:
  --json           print one JSON object
</source>
        <translation>
Opciones:
  --json           escribe un solo objeto JSON
</translation>
    </message>
    <message>
        <source>No command was given. Try --help.</source>
        <translation>Falta el comando. Prueba con --help.</translation>
    </message>
    <message>
        <source>There is no command “%1”. Try --help.</source>
        <translation>No existe el comando «%1». Prueba con --help.</translation>
    </message>
    <message>
        <source>There is no command “%1”. Try: %2.</source>
        <translation>No existe el comando «%1». Prueba con: %2.</translation>
    </message>
    <message>
        <source>%1 is missing. Usage: %2</source>
        <translation>Falta %1. Uso: %2</translation>
    </message>
    <message>
        <source>The argument “%1” is one too many. Usage: %2</source>
        <translation>Sobra el argumento «%1». Uso: %2</translation>
    </message>
    <message>
        <source>“%1” takes no option --%2.</source>
        <translation>«%1» no admite la opción --%2.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>No se pudo escribir la salida.</translation>
    </message>
    <message>
        <source>Show a field: * mine, @ start, ^ obstacle, # scenery.</source>
        <translation>Muestra un campo: * mina, @ salida, ^ obstáculo, # paisaje.</translation>
    </message>
    <message>
        <source>Rounds played: %L1</source>
        <translation>Rondas jugadas: %L1</translation>
    </message>
    <message>
        <source>Bankrupt: %1</source>
        <translation>En quiebra: %1</translation>
    </message>
    <message>
        <source>Nobody is bankrupt. With --then-inflation the game goes on until someone is.</source>
        <translation>Nadie quebró. Con --then-inflation la partida sigue hasta que alguien quiebre.</translation>
    </message>
    <message>
        <source>Richest: %1</source>
        <translation>Mayor fortuna: %1</translation>
    </message>
    <message>
        <source>Round %L1. %2</source>
        <translation>Ronda %L1. %2</translation>
    </message>
    <message>
        <source>The secret must be four digits, not “%1”.</source>
        <translation>El secreto debe tener cuatro cifras, no «%1».</translation>
    </message>
    <message>
        <source>The guess must be four digits, not “%1”.</source>
        <translation>El intento debe tener cuatro cifras, no «%1».</translation>
    </message>
    <message>
        <source>The secret %1 has a repeated digit.</source>
        <translation>El secreto %1 tiene una cifra repetida.</translation>
    </message>
    <message>
        <source>Dead: %1. Wounded: %2.</source>
        <translation>Muertos: %1. Heridos: %2.</translation>
    </message>
    <message>
        <source>The guess repeats a digit: a life is lost, with no counts.</source>
        <translation>El intento repite una cifra: cuesta una vida y no recibe cuentas.</translation>
    </message>
    <message>
        <source>Count the dead and the wounded of a guess.</source>
        <translation>Cuenta los muertos y los heridos de un intento.</translation>
    </message>
    <message>
        <source>Seat %1, %2: lost.</source>
        <translation>Asiento %1, %2: perdió.</translation>
    </message>
    <message>
        <source>Seat %1, %2: drew.</source>
        <translation>Asiento %1, %2: empató.</translation>
    </message>
    <message>
        <source>Seat %1, %2: won.</source>
        <translation>Asiento %1, %2: ganó.</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>computadora</translation>
    </message>
    <message>
        <source>guest</source>
        <translation>visita</translation>
    </message>
    <message numerus="yes">
        <source>A valid match of %1, with %Ln move(s).</source>
        <translation>
            <numerusform>Partida válida de %1, con %Ln jugada.</numerusform>
            <numerusform>Partida válida de %1, con %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not finished.</source>
        <translation>No ha terminado.</translation>
    </message>
    <message>
        <source>Check a match file, and show its result.</source>
        <translation>Comprueba el archivo de una partida y muestra su resultado.</translation>
    </message>
    <message>
        <source>The database was damaged, and has been set aside as “%1”.</source>
        <translation>La base de datos estaba dañada y se apartó como «%1».</translation>
    </message>
    <message>
        <source>“roster restore” brings back the backup of %1.</source>
        <translation>«roster restore» recupera la copia de seguridad del %1.</translation>
    </message>
    <message>
        <source>%1 is now in the roster.</source>
        <translation>%1 ya forma parte de la lista.</translation>
    </message>
    <message>
        <source>%1 was in the roster already.</source>
        <translation>%1 ya estaba en la lista.</translation>
    </message>
    <message>
        <source>The roster was written to “%1”.</source>
        <translation>La lista se guardó en «%1».</translation>
    </message>
    <message>
        <source>Add a player.</source>
        <translation>Agrega a una persona a la lista.</translation>
    </message>
    <message>
        <source>List the players.</source>
        <translation>Muestra la lista de jugadores.</translation>
    </message>
    <message>
        <source>Write the players and their results as CSV.</source>
        <translation>Guarda los jugadores y sus resultados en CSV.</translation>
    </message>
    <message>
        <source>--wild must be one of A23456789TJQK, or none, not “%1”.</source>
        <translation>--wild debe ser uno de A23456789TJQK, o none; no «%1».</translation>
    </message>
    <message>
        <source>The line is too long.</source>
        <translation>La línea es demasiado larga.</translation>
    </message>
    <message>
        <source>The input is not text.</source>
        <translation>La entrada no es texto.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Count all 2,598,960 hands by kind. RANK is one of A23456789TJQK, or none.</source>
        <translation>Cuenta las 2&#xa0;598&#xa0;960 manos por tipo. RANK es uno de A23456789TJQK, o none.</translation>
    </message>
    <message>
        <source>Found at guess %1: %L2</source>
        <translation>Encontrados en el intento %1: %L2</translation>
    </message>
    <message>
        <source>Secrets: %L1. Guesses in all: %L2. Mean: %L3. Worst case: %L4.</source>
        <translation>Secretos: %L1. Intentos en total: %L2. Promedio: %L3. Peor caso: %L4.</translation>
    </message>
    <message>
        <source>“muertos solve” takes either a SECRET or --all.</source>
        <translation>«muertos solve» necesita un SECRET o --all, solo uno de los dos.</translation>
    </message>
    <message>
        <source>Find a secret, or with --all each of the 5,040, by the best strategy.</source>
        <translation>Encuentra un secreto, o con --all cada uno de los 5040, con la mejor estrategia.</translation>
    </message>
    <message>
        <source>Each of --seats must be one of %1, not “%2”.</source>
        <translation>Cada valor de --seats debe ser uno de %1, no «%2».</translation>
    </message>
    <message>
        <source>Seat %1 (%2) won %3 of %4: %5% (95% interval: %6% to %7%)</source>
        <translation>El asiento %1 (%2) ganó %3 de %4: %5 % (intervalo del 95 %: de %6 % a %7 %)</translation>
    </message>
    <message>
        <source>The ledger stops before the game ends.</source>
        <translation>El libro de cuentas se detiene antes del final de la partida.</translation>
    </message>
    <message>
        <source>%1: bankrupt %2, wins %3, mean balance %4</source>
        <translation>%1: quiebra %2, gana %3, saldo medio %4</translation>
    </message>
    <message>
        <source>The ranges are 95% intervals.</source>
        <translation>Los rangos son intervalos del 95 %.</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Partidas: %L1</translation>
    </message>
    <message>
        <source>Mean rounds: %L1</source>
        <translation>Promedio de rondas: %L1</translation>
    </message>
    <message>
        <source>Fewest rounds: %L1 (--index %2)</source>
        <translation>Mínimo de rondas: %L1 (--index %2)</translation>
    </message>
    <message>
        <source>Most rounds: %L1 (--index %2)</source>
        <translation>Máximo de rondas: %L1 (--index %2)</translation>
    </message>
    <message>
        <source>Play many games, and say who goes bankrupt and who wins.</source>
        <translation>Juega muchas partidas y dice quién quiebra y quién gana.</translation>
    </message>
    <message>
        <source>The level was cleared.</source>
        <translation>Nivel despejado.</translation>
    </message>
    <message>
        <source>The level was lost: no energy left.</source>
        <translation>Nivel perdido: se acabó la energía.</translation>
    </message>
    <message>
        <source>The level was lost: too few beacons left.</source>
        <translation>Nivel perdido: no quedan balizas suficientes.</translation>
    </message>
    <message>
        <source>The autoplayer gave up after 30 minutes of game time.</source>
        <translation>La computadora se rindió tras 30 minutos de juego.</translation>
    </message>
    <message>
        <source>Score: %L1</source>
        <translation>Puntos: %L1</translation>
    </message>
    <message>
        <source>Time: %L1 s (%L2 ticks)</source>
        <translation>Tiempo: %L1 s (%L2 tics)</translation>
    </message>
    <message>
        <source>Mines stepped on: %L1</source>
        <translation>Minas pisadas: %L1</translation>
    </message>
    <message>
        <source>Energy lost: %L1</source>
        <translation>Energía perdida: %L1</translation>
    </message>
    <message>
        <source>Let the computer play a level, seeing only what a person sees.</source>
        <translation>Hace que la computadora juegue un nivel, viendo solo lo que ve una persona.</translation>
    </message>
    <message>
        <source>The database is missing.</source>
        <translation>Falta la base de datos.</translation>
    </message>
    <message>
        <source>“roster restore” brings back what can still be read in it.</source>
        <translation>«roster restore» recupera lo que aún se puede leer en ella.</translation>
    </message>
    <message>
        <source>After damage, bring back the latest backup and all that can still be read; or add the data in FILE.</source>
        <translation>Tras un daño, recupera la última copia de seguridad y todo lo que aún se puede leer; o agrega los datos de FILE.</translation>
    </message>
    <message>
        <source>--seats must name two to nine players, not %1.</source>
        <translation>--seats debe nombrar de dos a nueve participantes, no %1.</translation>
    </message>
    <message>
        <source>--no-wilds and --wild-by-pot cannot be used together.</source>
        <translation>--no-wilds y --wild-by-pot no se pueden usar a la vez.</translation>
    </message>
    <message>
        <source>Rank each hand of standard input, such as 2c 9h 9d 4s 4c. The jokers are X1 and X2.</source>
        <translation>Evalúa cada mano de la entrada estándar, como 2c 9h 9d 4s 4c. Los jókers son X1 y X2.</translation>
    </message>
    <message>
        <source>Count the wins of two to nine computer players, such as hard,normal,easy,greedy.</source>
        <translation>Cuenta las victorias de dos a nueve jugadores de la computadora, como hard,normal,easy,greedy.</translation>
    </message>
    <message>
        <source>--%1 takes a date as in 2026-03-31, not “%2”.</source>
        <translation>--%1 lleva una fecha como 2026-03-31, no «%2».</translation>
    </message>
    <message>
        <source>--from is later than --to.</source>
        <translation>--from es posterior a --to.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s) written to “%1”.</source>
        <translation>
            <numerusform>Se escribió %Ln resultado en «%1».</numerusform>
            <numerusform>Se escribieron %Ln resultados en «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup was written to “%1”.</source>
        <translation>La copia de seguridad se escribió en «%1».</translation>
    </message>
    <message>
        <source>“%1” is skipped: %2</source>
        <translation>Se omite «%1»: %2</translation>
    </message>
    <message>
        <source>Nothing could be read, so nothing was merged.</source>
        <translation>No se pudo leer nada, así que no se combinó nada.</translation>
    </message>
    <message>
        <source>Write a row for each person in each match, as CSV, or as .xlsx by the file’s name.</source>
        <translation>Escribe una fila por persona y partida, en CSV, o en .xlsx si el archivo se llama así.</translation>
    </message>
    <message>
        <source>Write all players, results and unfinished matches to one file.</source>
        <translation>Escribe en un archivo todos los jugadores, los resultados y las partidas sin terminar.</translation>
    </message>
    <message>
        <source>Add other computers’ backups or data folders to this one.</source>
        <translation>Agrega a esta carpeta de datos las copias de seguridad o las carpetas de otras computadoras.</translation>
    </message>
    <message>
        <source>Line %1 is skipped: %2</source>
        <translation>Se omite la línea %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) would be added. Nothing has changed.</source>
        <translation>
            <numerusform>Se agregaría %n persona. No cambió nada.</numerusform>
            <numerusform>Se agregarían %n personas. No cambió nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the names of a class list in CSV, .xlsx or .ods. LIST has headings or column numbers.</source>
        <translation>Agrega los nombres de una lista de clase en CSV, .xlsx u .ods. LIST lleva encabezados o números de columna.</translation>
    </message>
    <message>
        <source>These figures suppose that nobody runs short of money.</source>
        <translation>Estas cifras suponen que a nadie le falta dinero.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody did in %Ln trial game(s).</source>
        <translation>
            <numerusform>A nadie le faltó en %Ln partida de prueba.</numerusform>
            <numerusform>A nadie le faltó en %Ln partidas de prueba.</numerusform>
        </translation>
    </message>
    <message>
        <source>They do not hold for these rules: a trial game had a bankruptcy in round %L1. Use monopolio simulate.</source>
        <translation>No aplican con estas reglas: en una partida de prueba hubo una quiebra en la ronda %L1. Usa monopolio simulate.</translation>
    </message>
    <message>
        <source>--then-inflation plays on to a bankruptcy, and the exact figures suppose that there is none.</source>
        <translation>--then-inflation sigue hasta una quiebra, y las cifras exactas suponen que no hay ninguna.</translation>
    </message>
    <message>
        <source>%1: mean balance $%L2</source>
        <translation>%1: saldo medio de $%L2</translation>
    </message>
    <message>
        <source>Square %1: %L2 of the landings</source>
        <translation>Casilla %1: %L2 de las caídas</translation>
    </message>
    <message>
        <source>--seats must name four players, not %1.</source>
        <translation>--seats debe nombrar a cuatro jugadores, no a %1.</translation>
    </message>
    <message>
        <source>Seat %1 (%2): wins %3, bankrupt %4</source>
        <translation>Asiento %1 (%2): gana %3, quiebra %4</translation>
    </message>
    <message>
        <source>Work out the true mean balances and shares of the landings.</source>
        <translation>Calcula los saldos medios exactos y la proporción de caídas en cada casilla.</translation>
    </message>
    <message>
        <source>Play Negocios between four of easy, normal, hard, greedy and miser.</source>
        <translation>Juega Negocios con cuatro jugadores, a elegir entre easy, normal, hard, greedy y miser.</translation>
    </message>
    <message>
        <source>Correct: every turn of the ledger agrees with the rules.</source>
        <translation>Correcto: todos los turnos del libro cumplen las reglas.</translation>
    </message>
    <message>
        <source>Play one game, turn by turn, with new dice or a ledger’s.</source>
        <translation>Juega una partida, turno a turno, con dados nuevos o con los de un libro de cuentas.</translation>
    </message>
    <message>
        <source>Check ledgers, or folders of them, against the rules.</source>
        <translation>Revisa si los libros de cuentas, sueltos o en carpetas, cumplen las reglas.</translation>
    </message>
    <message>
        <source>--%1 names a whole field, so it takes no --%2.</source>
        <translation>--%1 ya define todo el campo, así que no admite --%2.</translation>
    </message>
    <message>
        <source>The field of the day is played with --difficulty normal.</source>
        <translation>El campo del día se juega con --difficulty normal.</translation>
    </message>
    <message>
        <source>--code “%1” is no field’s code. A sign may be mistyped.</source>
        <translation>--code «%1» no es el código de ningún campo. Puede haber un carácter mal escrito.</translation>
    </message>
    <message>
        <source>--day must be a date such as 2026-03-31, not “%1”.</source>
        <translation>--day debe ser una fecha como 2026-03-31, no «%1».</translation>
    </message>
    <message>
        <source>A free field is played with --mode expert and --rules 2.</source>
        <translation>Un campo libre se juega con --mode expert y --rules 2.</translation>
    </message>
    <message>
        <source>Grade %1. Stalls: %2. Deep ones: %3.</source>
        <translation>Grado %1. Atascos: %2. Profundos: %3.</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Código: %1</translation>
    </message>
    <message>
        <source>This was version 1 of the rules. With --rules 2 it plays as the window does.</source>
        <translation>Se usó la versión 1 de las reglas. Con --rules 2 se juega como en la ventana.</translation>
    </message>
</context>
<context>
    <name>ContestHandset</name>
    <message>
        <source>Round %L1 of %L2</source>
        <translation>Ronda %L1 de %L2</translation>
    </message>
    <message>
        <source>Place %L1 of %L2</source>
        <translation>Lugar %L1 de %L2</translation>
    </message>
    <message>
        <source>This round cost you %L1. Your total: %L2.</source>
        <translation>Esta ronda te costó %L1. Tu total: %L2.</translation>
    </message>
    <message>
        <source>You found it! Wait for the others.</source>
        <translation>¡Lo encontraste! Espera a los demás.</translation>
    </message>
    <message>
        <source>Your seven lives are gone. Wait for the others.</source>
        <translation>Se acabaron tus siete vidas. Espera a los demás.</translation>
    </message>
</context>
<context>
    <name>ContestPage</name>
    <message>
        <source>Ways to play</source>
        <translation>Formas de jugar</translation>
    </message>
    <message>
        <source>Show only the leaders</source>
        <translation>Mostrar solo a los primeros</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Terminar la ronda</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
</context>
<context>
    <name>ControlSettings</name>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Control</translation>
    </message>
</context>
<context>
    <name>CsvReader</name>
    <message>
        <source>This is a workbook or another file that is not plain text. Save it as CSV in your spreadsheet, and try again.</source>
        <translation>Esto es un libro de cálculo u otro archivo que no es texto. Guárdalo como CSV en tu hoja de cálculo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Line %1: a quotation mark is never closed.</source>
        <translation>Línea %1: hay unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>Line %1 has more columns than the limit of %L2.</source>
        <translation>La línea %1 supera el límite de %L2 columnas.</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>Choose a level</source>
        <translation>Elegir nivel</translation>
    </message>
    <message>
        <source>Click to walk, right-click to plant</source>
        <translation>Clic: caminar. Clic derecho: baliza</translation>
    </message>
</context>
<context>
    <name>DailyBook</name>
    <message>
        <source>That match would give away the number of the day. Play it first, or if the match is yours, choose yourself as who is playing on the home tab.</source>
        <translation>Esa partida revelaría el número del día. Juégalo primero o, si la partida es tuya, elige tu nombre en «¿Quién juega?», en la pestaña Inicio.</translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>“%1” cannot be written to.</source>
        <translation>No se puede escribir en «%1».</translation>
    </message>
    <message>
        <source>No backup is waiting to be restored.</source>
        <translation>No hay ninguna copia de seguridad pendiente de recuperar.</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be reached.</source>
        <translation>No se puede acceder a la carpeta «%1».</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The database is damaged.</source>
        <translation>La base de datos está dañada.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>The disk is full, or it reports an error.</source>
        <translation>El disco está lleno o marca un error.</translation>
    </message>
    <message>
        <source>The data folder cannot be written to.</source>
        <translation>No se puede escribir en la carpeta de datos.</translation>
    </message>
    <message>
        <source>Another program is keeping the database locked.</source>
        <translation>Otro programa mantiene bloqueada la base de datos.</translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is missing.</source>
        <translation>Falta el controlador SQLite de Qt.</translation>
    </message>
    <message>
        <source>That match is no longer stored.</source>
        <translation>Esa partida ya no está guardada.</translation>
    </message>
    <message>
        <source>That match has ended already.</source>
        <translation>Esa partida ya terminó.</translation>
    </message>
    <message>
        <source>There is already a player called %1.</source>
        <translation>Ya hay alguien con el nombre %1.</translation>
    </message>
    <message>
        <source>The data was saved by a newer version of Sobremesa, and has been left untouched. Update Sobremesa to use it.</source>
        <translation>Los datos se guardaron con una versión más nueva de Sobremesa y quedaron intactos. Actualiza Sobremesa para usarlos.</translation>
    </message>
    <message>
        <source>The data folder is taking long to answer.</source>
        <translation>La carpeta de datos está tardando mucho en responder.</translation>
    </message>
    <message>
        <source>Its moves were lost when the database was damaged.</source>
        <translation>Sus jugadas se perdieron cuando se dañó la base de datos.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2</source>
        <translation>No se puede leer «%1»: %2</translation>
    </message>
    <message>
        <source>“%1” holds no data of Sobremesa’s.</source>
        <translation>«%1» no contiene datos de Sobremesa.</translation>
    </message>
    <message>
        <source>The group “%1” is archived. Bring it back, or use another name.</source>
        <translation>El grupo «%1» está archivado. Recupéralo o usa otro nombre.</translation>
    </message>
    <message>
        <source>There is no group called “%1”.</source>
        <translation>No hay ningún grupo llamado «%1».</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visita</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>DiceArt</name>
    <message>
        <source>Dice: %1, %2 and %3</source>
        <translation>Dados: %1, %2 y %3</translation>
    </message>
    <message>
        <source>Dice: %1 and %2</source>
        <translation>Dados: %1 y %2</translation>
    </message>
    <message>
        <source>Rent die: %1</source>
        <translation>Dado de la renta: %1</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Renta</translation>
    </message>
</context>
<context>
    <name>Door</name>
    <message numerus="yes">
        <source>Too many wrong codes. Wait %n second(s).</source>
        <translation>
            <numerusform>Demasiados códigos equivocados. Espera %n segundo.</numerusform>
            <numerusform>Demasiados códigos equivocados. Espera %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the code on the big screen.</source>
        <translation>Ese no es el código de la pantalla grande.</translation>
    </message>
    <message>
        <source>The room is locked. Ask the host to open it.</source>
        <translation>La sala no admite a nadie más. Pídele a quien organiza que la abra.</translation>
    </message>
    <message>
        <source>Join the table</source>
        <translation>Únete a la mesa</translation>
    </message>
    <message>
        <source>Type the four letters that are on the big screen.</source>
        <translation>Escribe las cuatro letras que ves en la pantalla grande.</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>Código de la sala</translation>
    </message>
    <message>
        <source>Go in</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>That name has just been taken.</source>
        <translation>Alguien acaba de elegir ese nombre.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Or type your name</source>
        <translation>O escribe tu nombre</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirme</translation>
    </message>
    <message>
        <source>Play as a guest</source>
        <translation>Jugar como visita</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>See this match again, move by move.</source>
        <translation>Vuelve a ver esta partida, jugada por jugada.</translation>
    </message>
    <message>
        <source>Change set-up</source>
        <translation>Cambiar opciones</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
</context>
<context>
    <name>EveningBoard</name>
    <message>
        <source>Tonight</source>
        <translation>Esta noche</translation>
    </message>
    <message>
        <source>A point for each rival that you finish ahead of, and one more for a win.</source>
        <translation>Un punto por cada rival al que superas, y otro más por ganar.</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Nueva velada</translation>
    </message>
</context>
<context>
    <name>ExhibitView</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Cells of that line</source>
        <translation>Celdas de esa línea</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Volver a la tabla</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>The cell under the green arrow is safe. Stand on it to see further.</source>
        <translation>La casilla de la flecha verde es segura. Písala para ver más allá.</translation>
    </message>
    <message>
        <source>There is a mine under the red arrow.</source>
        <translation>Hay una mina bajo la flecha roja.</translation>
    </message>
    <message>
        <source>The cell under the green arrow is safe.</source>
        <translation>La casilla de la flecha verde es segura.</translation>
    </message>
    <message>
        <source>The broken circles prove what that takes as known.</source>
        <translation>Los círculos punteados demuestran lo que ahí se da por hecho.</translation>
    </message>
    <message>
        <source>Your shield uncovered it, and it still needs its beacon.</source>
        <translation>Tu escudo la dejó al descubierto, y aún le falta su baliza.</translation>
    </message>
    <message>
        <source>The count of mines left proves it.</source>
        <translation>Lo demuestra la cuenta de las minas que quedan.</translation>
    </message>
    <message>
        <source>Otherwise the mines that are left could not make the circled numbers (%1) right.</source>
        <translation>Si no, con las minas que quedan no cuadrarían los números de los círculos (%1).</translation>
    </message>
    <message>
        <source>The circled blank is a zero, with no mine around it.</source>
        <translation>La casilla en blanco del círculo es un cero: no tiene minas alrededor.</translation>
    </message>
    <message>
        <source>The circled %1 has no other place left for its mines.</source>
        <translation>Al %1 del círculo no le queda otro lugar para sus minas.</translation>
    </message>
    <message>
        <source>All the mines of the circled %1 are known to be elsewhere.</source>
        <translation>Ya se sabe que todas las minas del %1 del círculo están en otro lugar.</translation>
    </message>
    <message>
        <source>The circled %1 beside it cannot get enough mines from the cells that it shares with the circled %2.</source>
        <translation>Al %1 que tiene al lado no le bastan las minas que caben en las casillas que comparte con el %2 del otro círculo.</translation>
    </message>
    <message>
        <source>The circled %1 beside it gets all the mines that it lacks from the cells that it shares with the circled %2.</source>
        <translation>Todas las minas que le faltan al %1 que tiene al lado están en las casillas que comparte con el %2 del otro círculo.</translation>
    </message>
    <message>
        <source>Suppose that it were safe: the circled numbers (%1) could not all be right.</source>
        <translation>Imagina que fuera segura: los números de los círculos (%1) no podrían cuadrar todos.</translation>
    </message>
    <message>
        <source>Suppose that it were a mine: the circled numbers (%1) could not all be right.</source>
        <translation>Imagina que fuera una mina: los números de los círculos (%1) no podrían cuadrar todos.</translation>
    </message>
    <message>
        <source>Nothing proved the cell under the arrow yet: it was a guess.</source>
        <translation>La casilla de la flecha aún no se podía deducir: fue a ciegas.</translation>
    </message>
    <message>
        <source>The mine under the arrow was in plain sight.</source>
        <translation>La mina de la flecha estaba a la vista.</translation>
    </message>
    <message>
        <source>The count of mines left proved the cell under the arrow.</source>
        <translation>La casilla de la flecha se deducía de la cuenta de las minas que quedaban.</translation>
    </message>
    <message>
        <source>The circled numbers proved a mine under the arrow.</source>
        <translation>Los números de los círculos demostraban que había una mina bajo la flecha.</translation>
    </message>
    <message>
        <source>The circled numbers proved that the cell under the arrow had no mine.</source>
        <translation>Los números de los círculos demostraban que no había mina bajo la flecha.</translation>
    </message>
    <message>
        <source>The ticked cells could be proven safe.</source>
        <translation>Se podía deducir que las casillas verdes eran seguras.</translation>
    </message>
    <message>
        <source>The framed mines could be proven.</source>
        <translation>Las minas enmarcadas se podían deducir.</translation>
    </message>
    <message>
        <source>Drag the field, or use the directions, to see the rest.</source>
        <translation>Arrastra el campo, o usa las direcciones, para ver el resto.</translation>
    </message>
</context>
<context>
    <name>Exporting</name>
    <message>
        <source>Writing “%1”…</source>
        <translation>Guardando «%1»…</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Se guardó como «%1».</translation>
    </message>
    <message>
        <source>It may lack what is still waiting to be saved.</source>
        <translation>Puede que le falte lo que aún no se guarda.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx);;CSV (*.csv)</source>
        <translation>Libros de cálculo (*.xlsx);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>No backup was made.</source>
        <translation>No se hizo la copia de seguridad.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Hacer una copia de seguridad</translation>
    </message>
    <message>
        <source>Sobremesa backups (*.%1)</source>
        <translation>Copias de seguridad de Sobremesa (*.%1)</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>Secret</source>
        <translation>Secreto</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Intento</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>el %1</translation>
    </message>
</context>
<context>
    <name>FigureTable</name>
    <message>
        <source>Mean length (rounds)</source>
        <translation>Duración media (rondas)</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Cifra</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulado</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95 %</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacto</translation>
    </message>
    <message>
        <source>Kept run</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>Run the games to see their figures.</source>
        <translation>Simula las partidas para ver sus cifras.</translation>
    </message>
    <message>
        <source>Player %1: final balance</source>
        <translation>Asiento %1: saldo final</translation>
    </message>
    <message>
        <source>Player %1: bankrupt</source>
        <translation>Asiento %1: quiebra</translation>
    </message>
    <message>
        <source>Player %1: wins</source>
        <translation>Asiento %1: gana</translation>
    </message>
    <message>
        <source>Square %1: landings</source>
        <translation>Casilla %1: caídas</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“%1” is a folder, not a file.</source>
        <translation>«%1» es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The file “%1” does not exist.</source>
        <translation>El archivo «%1» no existe.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2</source>
        <translation>No se puede leer «%1»: %2</translation>
    </message>
    <message>
        <source>“%1” is larger than the limit of %2 MiB.</source>
        <translation>«%1» supera el límite de %2 MiB.</translation>
    </message>
</context>
<context>
    <name>Finale</name>
    <message>
        <source>Review</source>
        <translation>Repasar</translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n intento</numerusform>
            <numerusform>%n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Sin acertar</translation>
    </message>
    <message>
        <source>Play a Solo match</source>
        <translation>Jugar en solitario</translation>
    </message>
    <message>
        <source>I GIVE UP</source>
        <translation>ME RINDO</translation>
    </message>
    <message>
        <source>FOUND IT!</source>
        <translation>¡LO ENCONTRÉ!</translation>
    </message>
    <message>
        <source>A DRAW</source>
        <translation>EMPATE</translation>
    </message>
    <message>
        <source>YOU WON!</source>
        <translation>¡GANÓ!</translation>
    </message>
    <message>
        <source>YOU LOST</source>
        <translation>PERDIÓ</translation>
    </message>
    <message>
        <source>Too many answers had to be corrected.</source>
        <translation>Hubo que corregir demasiadas respuestas.</translation>
    </message>
    <message numerus="yes">
        <source>The computer found your number in %n guess(es).</source>
        <translation>
            <numerusform>La computadora descubrió tu número en %n intento.</numerusform>
            <numerusform>La computadora descubrió tu número en %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your seven lives are gone.</source>
        <translation>Se acabaron tus siete vidas.</translation>
    </message>
    <message>
        <source>Neither secret was found.</source>
        <translation>No se descubrió ninguno de los dos secretos.</translation>
    </message>
    <message numerus="yes">
        <source>Both secrets were found in %n guess(es).</source>
        <translation>
            <numerusform>Los dos secretos se descubrieron en %n intento.</numerusform>
            <numerusform>Los dos secretos se descubrieron en %n intentos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer found its secret in %n guess(es).</source>
        <translation>
            <numerusform>La computadora descubrió su secreto en %n intento.</numerusform>
            <numerusform>La computadora descubrió su secreto en %n intentos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Gathering</name>
    <message>
        <source>There is no room for temporary files: %1</source>
        <translation>No hay espacio para archivos temporales: %1</translation>
    </message>
    <message>
        <source>The folder has neither Sobremesa’s data nor backups.</source>
        <translation>La carpeta no tiene datos ni copias de seguridad de Sobremesa.</translation>
    </message>
    <message>
        <source>That is the database itself. Choose another name for the backup.</source>
        <translation>Esa es la propia base de datos. Elige otro nombre para la copia.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new player(s)</source>
        <translation>
            <numerusform>%Ln persona nueva</numerusform>
            <numerusform>%Ln personas nuevas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new result(s)</source>
        <translation>
            <numerusform>%Ln resultado nuevo</numerusform>
            <numerusform>%Ln resultados nuevos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new group(s)</source>
        <translation>
            <numerusform>%Ln grupo nuevo</numerusform>
            <numerusform>%Ln grupos nuevos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new unfinished match(es)</source>
        <translation>
            <numerusform>%Ln partida sin terminar</numerusform>
            <numerusform>%Ln partidas sin terminar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) who are here already</source>
        <translation>
            <numerusform>%Ln persona que ya estaba aquí</numerusform>
            <numerusform>%Ln personas que ya estaban aquí</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) left out for having been removed here</source>
        <translation>
            <numerusform>%Ln persona queda fuera porque aquí se eliminó</numerusform>
            <numerusform>%Ln personas quedan fuera porque aquí se eliminaron</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Handset</name>
    <message>
        <source>The match has moved on since then. Look again.</source>
        <translation>La partida ya avanzó. Mira otra vez.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Aún no es tu turno.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Eso no se puede hacer ahora.</translation>
    </message>
    <message>
        <source>The computer is playing for you.</source>
        <translation>La computadora está jugando por ti.</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>Volver a mi asiento</translation>
    </message>
    <message>
        <source>Let the computer play for me</source>
        <translation>Que la computadora juegue por mí</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Esta ronda</translation>
    </message>
    <message>
        <source>From now on</source>
        <translation>De ahora en adelante</translation>
    </message>
</context>
<context>
    <name>Headway</name>
    <message>
        <source>It was cancelled.</source>
        <translation>Se canceló.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Rules and help</source>
        <translation>Reglas y ayuda</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Four games for when the plates are cleared.</source>
        <translation>Cuatro juegos para cuando se recogen los platos.</translation>
    </message>
    <message>
        <source>&amp;Who is playing?</source>
        <translation>¿&amp;Quién juega?</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Quién juega</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>It is right as shown</source>
        <translation>Así está bien</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Names in</source>
        <translation>Nombres en</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>The list as it was read</source>
        <translation>La lista tal como se leyó</translation>
    </message>
    <message>
        <source>Into the group</source>
        <translation>En el grupo</translation>
    </message>
    <message>
        <source>Those in other groups are the same people</source>
        <translation>Quienes ya están en otro grupo son las mismas personas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
</context>
<context>
    <name>JsonReader</name>
    <message>
        <source>The file is not text.</source>
        <translation>El archivo no es texto.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The file is not a JSON object.</source>
        <translation>El archivo no es un objeto JSON.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>El archivo está incompleto.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Falta «%1».</translation>
    </message>
    <message>
        <source>“%1” must be an object.</source>
        <translation>«%1» debe ser un objeto.</translation>
    </message>
    <message>
        <source>“%1” must be a list of length %2.</source>
        <translation>«%1» debe ser una lista de longitud %2.</translation>
    </message>
    <message>
        <source>“%1” must be a list of %2 to %3 items.</source>
        <translation>«%1» debe ser una lista de %2 a %3 elementos.</translation>
    </message>
    <message>
        <source>“%1” must be text, of length %2 at most.</source>
        <translation>«%1» debe ser un texto de longitud %2 como máximo.</translation>
    </message>
    <message>
        <source>“%1” must be a number.</source>
        <translation>«%1» debe ser un número.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>«%1» debe ser un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>«%1» debe ser true o false.</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>«%1» debe ser uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>there is more after the last “}”.</source>
        <translation>hay algo más después de la última «}».</translation>
    </message>
    <message>
        <source>The file has more values than the limit of %L1.</source>
        <translation>El archivo supera el límite de %L1 valores.</translation>
    </message>
    <message>
        <source>The file has more text than the limit of %L1 characters.</source>
        <translation>El archivo supera el límite de %L1 caracteres de texto.</translation>
    </message>
    <message>
        <source>a comma or “%1” is missing.</source>
        <translation>falta una coma o «%1».</translation>
    </message>
    <message>
        <source>there must be no comma before “%1”.</source>
        <translation>sobra la coma antes de «%1».</translation>
    </message>
    <message>
        <source>lists and objects are nested deeper than the limit of %1.</source>
        <translation>las listas y los objetos superan el límite de %1 niveles.</translation>
    </message>
    <message>
        <source>a key in double quotation marks is missing.</source>
        <translation>falta una clave entre comillas dobles.</translation>
    </message>
    <message>
        <source>a colon is missing.</source>
        <translation>faltan los dos puntos.</translation>
    </message>
    <message>
        <source>“\u” must be followed by four hexadecimal digits.</source>
        <translation>después de «\u» deben ir cuatro cifras hexadecimales.</translation>
    </message>
    <message>
        <source>a value is missing.</source>
        <translation>falta un valor.</translation>
    </message>
    <message>
        <source>“%1” is not a value. Text goes in double quotation marks.</source>
        <translation>«%1» no es un valor. El texto va entre comillas dobles.</translation>
    </message>
    <message>
        <source>The JSON goes wrong at line %1, column %2: %3</source>
        <translation>El JSON falla en la línea %1, columna %2: %3</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Baliza</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Correr</translation>
    </message>
    <message>
        <source>Turn on the spot</source>
        <translation>Solo girar</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendido</translation>
    </message>
</context>
<context>
    <name>KeySettings</name>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Baliza</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Usual keys</source>
        <translation>Teclas habituales</translation>
    </message>
    <message>
        <source>Letters go by their place on the keyboard, so W A S D is a cross on every layout.</source>
        <translation>Las letras se asignan por su lugar en el teclado, así que W A S D forma una cruz en cualquier distribución.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Correr</translation>
    </message>
</context>
<context>
    <name>Laboratory</name>
    <message>
        <source>Laboratory</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>At the limit, go on with inflation</source>
        <translation>En el límite, seguir con inflación</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>The same seed always gives the same games.</source>
        <translation>La misma semilla siempre da las mismas partidas.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Volver al tablero</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Simular</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Watch the shortest</source>
        <translation>Ver la más corta</translation>
    </message>
    <message>
        <source>Watch the longest</source>
        <translation>Ver la más larga</translation>
    </message>
    <message>
        <source>Figures (CSV)…</source>
        <translation>Cifras (CSV)…</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Closing in on the truth</source>
        <translation>Hacia el valor verdadero</translation>
    </message>
    <message>
        <source>What is estimated</source>
        <translation>Qué se estima</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Keep to compare</source>
        <translation>Guardar para comparar</translation>
    </message>
    <message>
        <source>The next runs are drawn beside this one.</source>
        <translation>Las próximas simulaciones se dibujan junto a esta.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this translation, in that language.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Only one match can be opened: “%1” is one too many.</source>
        <translation>Solo se puede abrir una partida: sobra «%1».</translation>
    </message>
    <message>
        <source>The file “%1” does not exist.</source>
        <translation>El archivo «%1» no existe.</translation>
    </message>
    <message>
        <source>--listen takes an address and a port, as in 192.168.1.5:8457, not “%1”.</source>
        <translation>--listen lleva una dirección y un puerto, como 192.168.1.5:8457, no «%1».</translation>
    </message>
    <message>
        <source>--phones needs --game, with one of these: %1.</source>
        <translation>--phones necesita --game, con uno de estos: %1.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Esta computadora no está en ninguna red.</translation>
    </message>
    <message>
        <source>Usage: sobremesa [OPTIONS] [RECORD]

Opens the games, or the match in the file RECORD.

Options:
  --game NAME      open that game’s tab: %1
  --seed N         make the next match repeatable
  --phones N       open the game’s room, print its address, and start with N phones
  --listen ADDRESS:PORT  where the room listens; port 0 is any free one
</source>
        <translation>Uso: sobremesa [OPCIONES] [PARTIDA]

Abre los juegos, o la partida del archivo PARTIDA.

Opciones:
  --game NOMBRE    abre la pestaña de ese juego: %1
  --seed N         hace repetible la próxima partida
  --phones N       abre la sala del juego, escribe su dirección y empieza con N celulares
  --listen DIRECCIÓN:PUERTO  dónde escucha la sala; el puerto 0 es cualquiera libre
</translation>
    </message>
</context>
<context>
    <name>LayoutCheck</name>
    <message>
        <source>The path from cell (%1, %2) is neither level nor upright.</source>
        <translation>El camino que sale de la casilla (%1, %2) no es horizontal ni vertical.</translation>
    </message>
    <message>
        <source>An enemy’s path is blocked at cell (%1, %2).</source>
        <translation>El camino de un enemigo está cortado en la casilla (%1, %2).</translation>
    </message>
    <message>
        <source>The start, at cell (%1, %2), is not on ground.</source>
        <translation>La salida, en la casilla (%1, %2), no está en terreno transitable.</translation>
    </message>
    <message>
        <source>The enemy at cell (%1, %2) is too near the start.</source>
        <translation>El enemigo de la casilla (%1, %2) está demasiado cerca de la salida.</translation>
    </message>
    <message>
        <source>The enemy at cell (%1, %2) needs a path.</source>
        <translation>El enemigo de la casilla (%1, %2) necesita un camino.</translation>
    </message>
</context>
<context>
    <name>LedgerReader</name>
    <message>
        <source>This is a ledger of Negocios, whose moves are the players’ own choices.</source>
        <translation>Este libro es de Negocios, donde cada quien elige sus jugadas.</translation>
    </message>
    <message>
        <source>The ledger has no turns.</source>
        <translation>El libro de cuentas no tiene turnos.</translation>
    </message>
    <message>
        <source>The ledger has no column “%1”.</source>
        <translation>Al libro de cuentas le falta la columna «%1».</translation>
    </message>
    <message>
        <source>The ledger has no column “%1”. It needs headings, with the two dice or their sum among them.</source>
        <translation>El libro no tiene la columna «%1». Necesita encabezados, y entre ellos los dos dados o su suma.</translation>
    </message>
    <message>
        <source>The folder has no spreadsheet or text file.</source>
        <translation>En la carpeta no hay hojas de cálculo ni archivos de texto.</translation>
    </message>
    <message>
        <source>The folder has more than %L1 files.</source>
        <translation>La carpeta tiene más de %L1 archivos.</translation>
    </message>
</context>
<context>
    <name>LedgerView</name>
    <message>
        <source>Earlier rounds are in the exported ledger.</source>
        <translation>Las rondas anteriores están en el libro exportado.</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>Round %L1, charges ×%L2</source>
        <translation>Ronda %L1, cobros ×%L2</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Careful: any cell in the fog may be a mine! A number counts the mines around it. Step only where the numbers prove that it is safe.</source>
        <translation>¡Cuidado: cualquier casilla con niebla puede ser una mina! Un número cuenta las minas que lo rodean. Pisa solo donde los números demuestren que no hay peligro.</translation>
    </message>
    <message>
        <source>An enemy is near. Keep out of its way, or face it and fire (%1). You have few bullets.</source>
        <translation>Hay un enemigo cerca. Esquívalo, o mira hacia él y dispara (%1). Tienes pocas balas.</translation>
    </message>
    <message>
        <source>Nearly there. The dots on the minimap are numbers that still lack a marked mine.</source>
        <translation>Ya casi terminas. Los puntos del minimapa son números a los que aún les falta una mina por marcar.</translation>
    </message>
    <message>
        <source>Take a step (%1), or click a cell. A short tap in another direction only turns you. The eight cells around the start have no mines.</source>
        <translation>Da un paso (%1), o haz clic en una casilla. Un toque corto en otra dirección solo te hace girar. En las ocho casillas que rodean la salida no hay minas.</translation>
    </message>
    <message>
        <source>Careful: a blank cell may be a mine! A number counts the mines around it. Bare ground with your footprints is a zero: no mines around it. Beacons, craters and obstacles tell nothing.</source>
        <translation>¡Cuidado: una casilla en blanco puede ser una mina! Un número cuenta las minas que lo rodean. El suelo que solo tiene tus huellas es un cero: no hay minas alrededor. Las balizas, los cráteres y los obstáculos no dicen nada.</translation>
    </message>
    <message>
        <source>When the numbers prove a mine, face it and plant a beacon (%1), or right-click it. Hold %2 to turn without stepping. If you are stuck, ask for a hint (%3).</source>
        <translation>Cuando los números demuestren una mina, mírala y pon una baliza (%1), o haz clic derecho en ella. Mantén presionado %2 para girar sin avanzar. Si te atoras, pide una pista (%3).</translation>
    </message>
</context>
<context>
    <name>Libzip</name>
    <message>
        <source>Workbooks need libzip, which cannot be loaded: %1</source>
        <translation>Para usar libros hace falta libzip, y no se puede cargar: %1</translation>
    </message>
</context>
<context>
    <name>LimitPanel</name>
    <message>
        <source>Go on with inflation</source>
        <translation>Seguir con inflación</translation>
    </message>
    <message>
        <source>The charges double now and every 4 rounds, until someone is bankrupt.</source>
        <translation>Los cobros se duplican ahora y cada 4 rondas, hasta que alguien quiebre.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
</context>
<context>
    <name>ListReading</name>
    <message>
        <source>The file has no names.</source>
        <translation>El archivo no tiene nombres.</translation>
    </message>
    <message>
        <source>Its first column of names is empty.</source>
        <translation>Su primera columna de nombres está vacía.</translation>
    </message>
    <message>
        <source>It has more cells than the header.</source>
        <translation>Tiene más celdas que el encabezado.</translation>
    </message>
    <message>
        <source>A title</source>
        <translation>Un título</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Encabezados</translation>
    </message>
    <message>
        <source>Totals, dates or points</source>
        <translation>Totales, fechas o puntos</translation>
    </message>
    <message>
        <source>A spare row</source>
        <translation>Una fila sobrante</translation>
    </message>
    <message>
        <source>The same name as above</source>
        <translation>Nombre repetido</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Desmarcada</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 «%2»</translation>
    </message>
    <message>
        <source>The file has more columns of surnames than the limit of %1.</source>
        <translation>El archivo supera el límite de %1 columnas de apellidos.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Play with phones</source>
        <translation>Jugar con celulares</translation>
    </message>
    <message>
        <source>Scan with a phone’s camera</source>
        <translation>Escanéalo con la cámara del celular</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
    <message>
        <source>Or open this in its browser</source>
        <translation>O abre esto en su navegador</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>Código de la sala</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Phones in the room</source>
        <translation>Celulares en la sala</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Cambiar el nombre…</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Names offered to phones</source>
        <translation>Nombres que se ofrecen a los celulares</translation>
    </message>
    <message>
        <source>Offer the names of recent players</source>
        <translation>Ofrecer los nombres recientes</translation>
    </message>
    <message>
        <source>Offer everyone’s name</source>
        <translation>Ofrecer todos los nombres</translation>
    </message>
    <message>
        <source>Offer no names</source>
        <translation>No ofrecer nombres</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>No admitir a nadie más</translation>
    </message>
    <message>
        <source>The seat of</source>
        <translation>Asiento de</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Asiento</translation>
    </message>
    <message>
        <source>is played</source>
        <translation>se juega</translation>
    </message>
    <message>
        <source>Who plays it</source>
        <translation>Quién lo juega</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Cerrar la sala</translation>
    </message>
    <message>
        <source>Use another port</source>
        <translation>Usar otro puerto</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Opciones</translation>
    </message>
    <message>
        <source>&amp;Language · Idioma</source>
        <translation>&amp;Idioma · Language</translation>
    </message>
    <message>
        <source>&amp;New match</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Open a match…</source>
        <translation>&amp;Abrir una partida…</translation>
    </message>
    <message>
        <source>&amp;Export this match…</source>
        <translation>&amp;Exportar esta partida…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>Pestaña &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>Pestaña &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>Games and players</source>
        <translation>Juegos y jugadores</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>&amp;Rules and help</source>
        <translation>&amp;Reglas y ayuda</translation>
    </message>
    <message>
        <source>&amp;About Sobremesa</source>
        <translation>&amp;Acerca de Sobremesa</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>&amp;Hacer una copia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Merge other computers’ data…</source>
        <translation>&amp;Combinar datos de otras computadoras…</translation>
    </message>
    <message>
        <source>&amp;Teacher’s PIN…</source>
        <translation>&amp;PIN docente…</translation>
    </message>
</context>
<context>
    <name>MapFile</name>
    <message>
        <source>Map %1: no field can be laid on it that needs no guess.</source>
        <translation>Mapa %1: no admite ningún campo que se resuelva sin adivinar.</translation>
    </message>
    <message>
        <source>The layer “%1” is missing.</source>
        <translation>Falta la capa «%1».</translation>
    </message>
    <message>
        <source>The layer “%1” must be saved in Tiled’s CSV format.</source>
        <translation>La capa «%1» debe guardarse en el formato CSV de Tiled.</translation>
    </message>
    <message>
        <source>The layer “%1” has a flipped or unknown tile at cell (%2, %3).</source>
        <translation>La capa «%1» tiene un patrón volteado o desconocido en la casilla (%2, %3).</translation>
    </message>
    <message>
        <source>An object at pixel (%1, %2) is outside the map.</source>
        <translation>El objeto del píxel (%1, %2) está fuera del mapa.</translation>
    </message>
    <message>
        <source>There must be one object of type “start”, not %1.</source>
        <translation>Debe haber un solo objeto de tipo «start», no %1.</translation>
    </message>
    <message>
        <source>It must be 30 × 40 tiles of 16 × 16 pixels.</source>
        <translation>Debe medir 30 × 40 casillas de 16 × 16 píxeles.</translation>
    </message>
    <message>
        <source>Map %1: %2</source>
        <translation>Mapa %1: %2</translation>
    </message>
</context>
<context>
    <name>MatchFiles</name>
    <message>
        <source>Open a match</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Sobremesa matches (*.sobremesa *.json)</source>
        <translation>Partidas de Sobremesa (*.sobremesa *.json)</translation>
    </message>
    <message>
        <source>Export the match</source>
        <translation>Exportar la partida</translation>
    </message>
    <message>
        <source>The match was not exported.</source>
        <translation>La partida no se exportó.</translation>
    </message>
    <message>
        <source>Export this unfinished match?</source>
        <translation>¿Exportar esta partida sin terminar?</translation>
    </message>
    <message>
        <source>The file gives away its secrets, so the match will be marked as assisted and will stay off the leaderboards.</source>
        <translation>El archivo revela sus secretos, así que la partida se marcará como jugada con ayuda y no entrará en las clasificaciones.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Sobremesa matches and data (*.sobremesa *.json *.%1)</source>
        <translation>Partidas y datos de Sobremesa (*.sobremesa *.json *.%1)</translation>
    </message>
</context>
<context>
    <name>Members</name>
    <message>
        <source>Guest %1</source>
        <translation>Visita %1</translation>
    </message>
    <message>
        <source>%1 is in the room already. If that is you, ask the host to remove your old phone.</source>
        <translation>%1 ya está en la sala. Si eres tú, pídele a quien organiza que quite tu celular anterior.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>La sala está llena.</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Merge other computers’ data</source>
        <translation>Combinar datos de otras computadoras</translation>
    </message>
    <message>
        <source>Add each computer’s backup or data folder, or drop them here. They are only read. A pupil with the same name and group becomes one, and no match is counted twice.</source>
        <translation>Agrega la copia de seguridad o la carpeta de datos de cada computadora, o suéltalas aquí. Solo se leen. Quienes tienen el mismo nombre y grupo se vuelven una sola persona, y ninguna partida cuenta dos veces.</translation>
    </message>
    <message>
        <source>Backups to merge</source>
        <translation>Copias que se van a combinar</translation>
    </message>
    <message>
        <source>Add backups…</source>
        <translation>Agregar copias…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Agregar carpeta…</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>Quitar de la lista</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Combinar</translation>
    </message>
</context>
<context>
    <name>MineSquadPage</name>
    <message>
        <source>Minefield</source>
        <translation>Campo minado</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>Dots are numbers that still lack a marked mine.</source>
        <translation>Los puntos son números a los que aún les falta una mina por marcar.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
</context>
<context>
    <name>MineSquadSetup</name>
    <message>
        <source>Scout</source>
        <translation>Exploración</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Calm: no enemies</source>
        <translation>Calma: sin enemigos</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Free field</source>
        <translation>Campo libre</translation>
    </message>
    <message>
        <source>Field of the day</source>
        <translation>Campo del día</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>or a friend’s code</source>
        <translation>o el código de alguien</translation>
    </message>
    <message>
        <source>Code of a field</source>
        <translation>Código de un campo</translation>
    </message>
</context>
<context>
    <name>MonopolioHandset</name>
    <message>
        <source>The round limit</source>
        <translation>El límite de rondas</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Es tu turno</translation>
    </message>
    <message>
        <source>%1 is to throw</source>
        <translation>Le toca tirar a %1</translation>
    </message>
    <message>
        <source>Go on with inflation</source>
        <translation>Seguir con inflación</translation>
    </message>
    <message>
        <source>More rounds</source>
        <translation>Más rondas</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Tirar los dados</translation>
    </message>
    <message>
        <source>You have %1. Round %2.</source>
        <translation>Tienes %1. Ronda %2.</translation>
    </message>
</context>
<context>
    <name>MonopolioModule</name>
    <message>
        <source>Throw the dice, pay the rent, and see who goes broke.</source>
        <translation>Tira los dados, paga la renta y mira quién quiebra.</translation>
    </message>
    <message>
        <source>1 to 4 people</source>
        <translation>De 1 a 4 personas</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Inflation</source>
        <translation>Inflación</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>The ledger cannot be exported.</source>
        <translation>No se puede exportar el libro de cuentas.</translation>
    </message>
    <message>
        <source>Export the ledger</source>
        <translation>Exportar el libro de cuentas</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>monopolio-ledger.csv</source>
        <translation>monopolio-libro-de-cuentas.csv</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>Most cash</source>
        <translation>Más dinero</translation>
    </message>
    <message>
        <source>Cash at the end</source>
        <translation>Dinero al final</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>Corrector</translation>
    </message>
</context>
<context>
    <name>MovePanel</name>
    <message>
        <source>Knock after swapping</source>
        <translation>Tocar tras el cambio</translation>
    </message>
    <message>
        <source>Take the widow</source>
        <translation>Tomar la viuda</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Swap all five</source>
        <translation>Cambiar las cinco</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>¡Toco!</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>Saltar al resultado</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Volver al resultado</translation>
    </message>
    <message>
        <source>Hide my cards</source>
        <translation>Ocultar mis cartas</translation>
    </message>
    <message>
        <source>Take the seat back</source>
        <translation>Recuperar el asiento</translation>
    </message>
    <message>
        <source>What could I have done?</source>
        <translation>¿Qué pude haber hecho?</translation>
    </message>
</context>
<context>
    <name>MuertosCoach</name>
    <message>
        <source>Suggest a guess</source>
        <translation>Sugerir un intento</translation>
    </message>
</context>
<context>
    <name>MuertosHandset</name>
    <message>
        <source>Your turn</source>
        <translation>Es tu turno</translation>
    </message>
    <message>
        <source>%1 is to play</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>Type the secret that your rival must find.</source>
        <translation>Escribe el secreto que tu rival debe encontrar.</translation>
    </message>
    <message>
        <source>Your secret is being chosen.</source>
        <translation>Se está eligiendo el secreto que buscarás.</translation>
    </message>
    <message>
        <source>Your rival has it. One last guess to draw!</source>
        <translation>Tu rival ya acertó. ¡Un último intento para empatar!</translation>
    </message>
</context>
<context>
    <name>MuertosModule</name>
    <message>
        <source>Computer: %1</source>
        <translation>Computadora: %1</translation>
    </message>
    <message>
        <source>Four secret digits, seven lives, and your wits.</source>
        <translation>Cuatro cifras secretas, siete vidas y tu ingenio.</translation>
    </message>
    <message>
        <source>Fewest guesses</source>
        <translation>Menos intentos</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>1 to 60 players</source>
        <translation>De 1 a 60 jugadores</translation>
    </message>
</context>
<context>
    <name>MuertosOptions</name>
    <message>
        <source>The computer&apos;s secret must be drawn, not typed.</source>
        <translation>El secreto de la computadora se sortea, no se escribe.</translation>
    </message>
    <message>
        <source>This way of playing needs two seats.</source>
        <translation>Esta forma de jugar necesita dos asientos.</translation>
    </message>
    <message>
        <source>The day must be a date, written as 2025-11-02.</source>
        <translation>El día debe ser una fecha, escrita como 2025-11-02.</translation>
    </message>
    <message>
        <source>This game needs a person in one of its seats.</source>
        <translation>Este juego necesita una persona en alguno de sus asientos.</translation>
    </message>
</context>
<context>
    <name>MuertosPage</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Formas de jugar</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>Copiar mi resultado</translation>
    </message>
</context>
<context>
    <name>MuertosReview</name>
    <message>
        <source>Each guess, beside the solver&apos;s</source>
        <translation>Cada intento, junto al sugerido</translation>
    </message>
    <message>
        <source>Whose guesses</source>
        <translation>De quién son los intentos</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Volver al resultado</translation>
    </message>
    <message>
        <source>Each guess, in words</source>
        <translation>Cada intento, explicado</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
</context>
<context>
    <name>MuertosSetup</name>
    <message>
        <source>The secret is four different digits, and may begin with 0. Each guess gets two counts:</source>
        <translation>El secreto tiene cuatro cifras distintas y puede empezar con 0. Cada intento recibe dos cuentas:</translation>
    </message>
    <message>
        <source>Dead: right digits in the right place.</source>
        <translation>Muertos: cifras correctas en su lugar.</translation>
    </message>
    <message>
        <source>Wounded: right digits in another place.</source>
        <translation>Heridos: cifras correctas en otro lugar.</translation>
    </message>
    <message>
        <source>For the secret 5286, the guess 1254 has one dead, the 2, and one wounded, the 5.</source>
        <translation>Con el secreto 5286, el intento 1254 tiene un muerto, el 2, y un herido, el 5.</translation>
    </message>
    <message>
        <source>You have seven lives, and each miss costs one. A guess that repeats a digit costs one and gets no counts.</source>
        <translation>Tienes siete vidas y cada error cuesta una. Un intento con una cifra repetida cuesta una y no recibe cuentas.</translation>
    </message>
    <message>
        <source>Choose or add a player to keep streaks and a histogram of guesses.</source>
        <translation>Elige o agrega tu nombre para guardar tus rachas y un histograma de intentos.</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>Copiar mi resultado</translation>
    </message>
    <message>
        <source>More ways
to play</source>
        <translation>Más formas
de jugar</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Minutes a round</source>
        <translation>Minutos por ronda</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
</context>
<context>
    <name>MuertosTurn</name>
    <message>
        <source>Keypad</source>
        <translation>Teclado numérico</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Notes: once strikes out, twice pins</source>
        <translation>Notas: una vez tacha, dos veces fija</translation>
    </message>
    <message>
        <source>Scratch pad</source>
        <translation>Hoja de notas</translation>
    </message>
    <message>
        <source>For the secret 5286, the guess 1254 has one dead, the 2, and one wounded, the 5.</source>
        <translation>Con el secreto 5286, el intento 1254 tiene un muerto, el 2, y un herido, el 5.</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>A name cannot hold control characters.</source>
        <translation>Un nombre no puede llevar caracteres de control.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>El nombre no puede quedar vacío.</translation>
    </message>
    <message>
        <source>A name can have %1 characters at most.</source>
        <translation>Un nombre puede tener %1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>A name cannot hold U+%1, which is not a character.</source>
        <translation>Un nombre no puede contener U+%1, que no es un carácter.</translation>
    </message>
    <message>
        <source>A name can have %1 accents on one letter at most.</source>
        <translation>Un nombre puede tener como máximo %1 acentos sobre una misma letra.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Round %1: %2 are wild</source>
        <translation>Ronda %1, comodines: %2</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>%1 deals.</source>
        <translation>Reparte %1.</translation>
    </message>
    <message>
        <source>%1 takes the widow and leaves %2.</source>
        <translation>%1 toma la viuda y deja %2.</translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation>%1 pasa.</translation>
    </message>
    <message>
        <source>The widow is turned up: %1.</source>
        <translation>La viuda se destapa: %1.</translation>
    </message>
    <message>
        <source>Nobody wants the widow, so it is turned up: %1.</source>
        <translation>Nadie quiere la viuda, así que se destapa: %1.</translation>
    </message>
    <message>
        <source>%1 takes %2 and leaves %3.</source>
        <translation>%1 toma %2 y deja %3.</translation>
    </message>
    <message>
        <source>%1 takes all five cards and leaves %2.</source>
        <translation>%1 toma las cinco cartas y deja %2.</translation>
    </message>
    <message>
        <source>%1 knocks: “¡Toco!” Everyone else has one last turn.</source>
        <translation>%1 dice «¡Toco!». Al resto le queda un último turno.</translation>
    </message>
    <message>
        <source>%1 knocks: “¡Toco!” Everyone else must swap one card.</source>
        <translation>%1 dice «¡Toco!». El resto debe cambiar una carta.</translation>
    </message>
    <message>
        <source>The last lap begins.</source>
        <translation>Empieza la última vuelta.</translation>
    </message>
    <message>
        <source>%1 shows: %2.</source>
        <translation>%1 muestra: %2.</translation>
    </message>
    <message>
        <source>%1 has no chips left and is out.</source>
        <translation>%1 se queda sin fichas y sale.</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>¡%1 gana la partida!</translation>
    </message>
</context>
<context>
    <name>Negocios</name>
    <message>
        <source>Computer: easy</source>
        <translation>Computadora: fácil</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <translation>Computadora: difícil</translation>
    </message>
    <message>
        <source>Computer: normal</source>
        <translation>Computadora: normal</translation>
    </message>
    <message>
        <source>%1 moves %2 + %3, leaves the %4, and lands on square %5, %6.</source>
        <translation>%1 avanza %2 + %3, deja el %4 y cae en la casilla %5, %6.</translation>
    </message>
    <message>
        <source>Salary: %1.</source>
        <translation>Sueldo: %1.</translation>
    </message>
    <message>
        <source>Pays %1 to %2.</source>
        <translation>Paga %1 a %2.</translation>
    </message>
    <message>
        <source>Pays %1 in rent to %2.</source>
        <translation>Paga %1 de renta a %2.</translation>
    </message>
    <message>
        <source>Only %1 is left to pay with.</source>
        <translation>Solo puede pagar %1.</translation>
    </message>
    <message>
        <source>Buys it.</source>
        <translation>La compra.</translation>
    </message>
    <message numerus="yes">
        <source>Builds, and has %n house(s) there.</source>
        <translation>
            <numerusform>Construye y ya tiene %n casa ahí.</numerusform>
            <numerusform>Construye y ya tiene %n casas ahí.</numerusform>
        </translation>
    </message>
    <message>
        <source>For sale at %1.</source>
        <translation>En venta por %1.</translation>
    </message>
    <message>
        <source>It belongs to %1.</source>
        <translation>Es de %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n house(s).</source>
        <translation>
            <numerusform>%n casa.</numerusform>
            <numerusform>%n casas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rent: %1 times the die left over.</source>
        <translation>Renta: %1 por el dado que sobra.</translation>
    </message>
    <message>
        <source>Charges go up to ×%1 next round!</source>
        <translation>¡Los cobros suben a ×%1 en la próxima ronda!</translation>
    </message>
    <message>
        <source>Charges go up to ×%1 in round %2.</source>
        <translation>Los cobros suben a ×%1 en la ronda %2.</translation>
    </message>
    <message>
        <source>Pay %1 to %2.</source>
        <translation>Pagas %1 a %2.</translation>
    </message>
    <message>
        <source>For sale.</source>
        <translation>En venta.</translation>
    </message>
    <message>
        <source>For sale, but cash is short.</source>
        <translation>En venta, pero no te alcanza.</translation>
    </message>
    <message>
        <source>Yours: room for a house.</source>
        <translation>Tuya: cabe una casa.</translation>
    </message>
    <message>
        <source>Yours: nothing to pay.</source>
        <translation>Tuya: no pagas nada.</translation>
    </message>
    <message>
        <source>Bankrupt!</source>
        <translation>¡Quiebra!</translation>
    </message>
    <message>
        <source>%1 + %2, to square %3, %4.</source>
        <translation>%1 + %2, a la casilla %3, %4.</translation>
    </message>
    <message>
        <source>Go and build (%1)</source>
        <translation>Ir y construir (%1)</translation>
    </message>
    <message>
        <source>Go and buy (%1)</source>
        <translation>Ir y comprar (%1)</translation>
    </message>
    <message>
        <source>Go and pay %1</source>
        <translation>Ir y pagar %1</translation>
    </message>
    <message>
        <source>Just go</source>
        <translation>Solo ir</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Ir ahí</translation>
    </message>
    <message>
        <source>Every choice ends in bankruptcy.</source>
        <translation>Todas las opciones terminan en quiebra.</translation>
    </message>
    <message>
        <source>The three dice are alike, so there is no other way.</source>
        <translation>Los tres dados son iguales, así que no hay otro camino.</translation>
    </message>
    <message>
        <source>Any other choice would bankrupt you.</source>
        <translation>Con cualquier otra opción quebrarías.</translation>
    </message>
    <message>
        <source>Buy it: it earns rent, and is one more place where you pay nothing.</source>
        <translation>Cómprala: da renta y es un lugar más donde no pagas.</translation>
    </message>
    <message>
        <source>Build: this early, a house has time to pay for itself.</source>
        <translation>Construye: es temprano, y la casa tiene tiempo de pagarse sola.</translation>
    </message>
    <message>
        <source>It is the only choice that costs nothing.</source>
        <translation>Es la única opción que no cuesta nada.</translation>
    </message>
    <message>
        <source>It is the choice that costs least.</source>
        <translation>Es la opción que menos cuesta.</translation>
    </message>
    <message>
        <source>That way your money does not go to the richest rival.</source>
        <translation>Así tu dinero no va a parar al rival más rico.</translation>
    </message>
    <message>
        <source>It takes you further, and so brings the next salary sooner.</source>
        <translation>Avanzas más, y así cobras antes el próximo sueldo.</translation>
    </message>
    <message>
        <source>Go to square %1, %2.</source>
        <translation>Ve a la casilla %1, %2.</translation>
    </message>
    <message>
        <source>Spend nothing: you need the cash for the rents to come.</source>
        <translation>No gastes: necesitas el dinero para las rentas que vienen.</translation>
    </message>
    <message>
        <source>Do not build: rivals can steer round a house, so it would not pay for itself.</source>
        <translation>No construyas: los rivales pueden esquivar la casa, y no recuperarías lo que cuesta.</translation>
    </message>
    <message>
        <source>You must hold more than %1 to buy or build.</source>
        <translation>Necesitas más de %1 para comprar o construir.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Eso no se puede hacer ahora.</translation>
    </message>
</context>
<context>
    <name>NegociosHandset</name>
    <message>
        <source>Choose two dice</source>
        <translation>Elige dos dados</translation>
    </message>
    <message>
        <source>%1 is choosing</source>
        <translation>%1 está eligiendo</translation>
    </message>
    <message>
        <source>A hint keeps this match off the leaderboards for you.</source>
        <translation>Con una pista, esta partida no entra en tus clasificaciones.</translation>
    </message>
    <message>
        <source>Take the hint</source>
        <translation>Ver la pista</translation>
    </message>
    <message>
        <source>Choose a way</source>
        <translation>Elige un camino</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
</context>
<context>
    <name>NewPlayerDialog</name>
    <message>
        <source>New player</source>
        <translation>Agregar nombre</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Agregar</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>A table with no wild rank cannot have it follow the pot.</source>
        <translation>En una mesa sin número comodín, este no puede depender del pozo.</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>“%1” must be a whole number from %L2 to %L3.</source>
        <translation>«%1» debe ser un número entero de %L2 a %L3.</translation>
    </message>
</context>
<context>
    <name>OptionBox</name>
    <message>
        <source>Four-colour deck</source>
        <translation>Baraja de cuatro colores</translation>
    </message>
    <message>
        <source>Green clubs and blue diamonds, to tell the suits apart at a glance.</source>
        <translation>Tréboles verdes y diamantes azules, para distinguir los palos de un vistazo.</translation>
    </message>
    <message>
        <source>Ask before a risky knock</source>
        <translation>Preguntar antes de tocar con mala mano</translation>
    </message>
    <message>
        <source>When your hand will almost surely be the lowest.</source>
        <translation>Cuando es casi seguro que tu mano será la más baja.</translation>
    </message>
    <message>
        <source>Computer players make remarks</source>
        <translation>La computadora hace comentarios</translation>
    </message>
    <message>
        <source>They never give a hand away.</source>
        <translation>Nunca delatan una mano.</translation>
    </message>
    <message>
        <source>Cards with jumbo indices</source>
        <translation>Cartas con números gigantes</translation>
    </message>
    <message>
        <source>The rank and the suit fill the card, to be read from afar.</source>
        <translation>El valor y el palo llenan la carta, para leerla de lejos.</translation>
    </message>
    <message>
        <source>In Spanish, say trío, escalera, color and full</source>
        <translation>Decir trío, escalera, color y full</translation>
    </message>
    <message>
        <source>In place of tercia, corrida, forma and casa llena.</source>
        <translation>En lugar de tercia, corrida, forma y casa llena.</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>No se puede escribir «%1»: %2</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>The file is larger than the system allows.</source>
        <translation>El archivo es más grande de lo que permite el sistema.</translation>
    </message>
    <message>
        <source>The disk reports an error.</source>
        <translation>El disco marca un error.</translation>
    </message>
    <message>
        <source>There is no permission to write there.</source>
        <translation>No hay permiso para escribir ahí.</translation>
    </message>
    <message>
        <source>Its folder cannot be found.</source>
        <translation>No se encuentra su carpeta.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Es una carpeta.</translation>
    </message>
    <message>
        <source>The program that was reading it has stopped.</source>
        <translation>El programa que lo leía se detuvo.</translation>
    </message>
</context>
<context>
    <name>PadSettings</name>
    <message>
        <source>Beacon</source>
        <translation>Baliza</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Turn on the spot</source>
        <translation>Solo girar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Correr</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>Rumble</source>
        <translation>Vibración</translation>
    </message>
    <message>
        <source>Usual buttons</source>
        <translation>Botones habituales</translation>
    </message>
</context>
<context>
    <name>PhonePad</name>
    <message>
        <source>All</source>
        <comment>places</comment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.º</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.º</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.º</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.º</translation>
    </message>
    <message>
        <source>Every place</source>
        <translation>Todos los lugares</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Lugar %1</translation>
    </message>
    <message>
        <source>%1: struck out</source>
        <translation>%1: tachado</translation>
    </message>
    <message>
        <source>%1: pinned</source>
        <translation>%1: fijado</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
</context>
<context>
    <name>PhoneParts</name>
    <message>
        <source>Hide it</source>
        <translation>Ocultarlo</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Secret for your rival</source>
        <translation>Secreto para tu rival</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Tu intento</translation>
    </message>
    <message>
        <source>Your secret</source>
        <translation>Tu secreto</translation>
    </message>
</context>
<context>
    <name>PlayerActions</name>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Unir…</translation>
    </message>
    <message>
        <source>For two players who are one person.</source>
        <translation>Para dos nombres que son la misma persona.</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Eliminar…</translation>
    </message>
</context>
<context>
    <name>PlayerRecord</name>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Totals by game and mode</source>
        <translation>Totales por juego y modo</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>A new player’s name</source>
        <translation>Escribe un nombre nuevo</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Agregar</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Import a class list…</source>
        <translation>Importar lista de clase…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Avatar</source>
        <translation>Avatar</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>See their record</source>
        <translation>Ver su historial</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo the import</source>
        <translation>Deshacer la importación</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Import the names that you have copied, from a spreadsheet or a message.</source>
        <translation>Importa los nombres que hayas copiado de una hoja de cálculo o de un mensaje.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>%1 is to play</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>Show your cards once nobody else is looking.</source>
        <translation>Destapa tus cartas cuando nadie más esté mirando.</translation>
    </message>
    <message>
        <source>Cards on the table!</source>
        <translation>¡Cartas sobre la mesa!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>End of round %L1</source>
        <translation>Fin de la ronda %L1</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Es tu turno</translation>
    </message>
    <message>
        <source>Trade your whole hand for the widow, unseen, or pass. The lowest hand will lose a chip.</source>
        <translation>Cambia toda tu mano por la viuda, sin verla, o pasa. La mano más baja perderá una ficha.</translation>
    </message>
    <message>
        <source>To swap, choose one of your cards and one in the middle. Or pass, or knock if your hand is good enough.</source>
        <translation>Para cambiar, elige una carta tuya y una del centro. O pasa, o toca si ya tienes juego armado.</translation>
    </message>
    <message>
        <source>You must swap!</source>
        <translation>¡Debes cambiar!</translation>
    </message>
    <message>
        <source>%1 knocked. Choose one of your cards and one in the middle, even if it spoils your hand.</source>
        <translation>%1 tocó. Elige una carta tuya y una del centro, aunque eso desarme tu juego.</translation>
    </message>
    <message>
        <source>Last lap!</source>
        <translation>¡Última vuelta!</translation>
    </message>
    <message>
        <source>You leave %1 and take %2.</source>
        <translation>Dejas %1 y tomas %2.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Playing to the end…</source>
        <translation>Jugando hasta el final…</translation>
    </message>
    <message>
        <source>Your new hand</source>
        <translation>Tu nueva mano</translation>
    </message>
    <message>
        <source>Take your time, and hide your cards when you have seen them.</source>
        <translation>Míralas con calma, y oculta tus cartas cuando termines.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Trade your whole hand for the widow, unseen. Or pass, or knock if your hand is good enough.</source>
        <translation>Cambia toda tu mano por la viuda, sin verla. O pasa, o toca si tu mano ya es buena.</translation>
    </message>
    <message>
        <source>Your last turn</source>
        <translation>Tu último turno</translation>
    </message>
    <message>
        <source>%1 knocked. Swap one card, or pass.</source>
        <translation>%1 tocó. Cambia una carta o pasa.</translation>
    </message>
    <message>
        <source>Knock with this hand?</source>
        <translation>¿Tocar con esta mano?</translation>
    </message>
    <message>
        <source>It will almost surely be the lowest, and after a knock you cannot change it.</source>
        <translation>Es casi seguro que será la más baja, y después de tocar ya no puedes cambiarla.</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>stick or cross</source>
        <translation>palanca o cruceta</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Caminar</translation>
    </message>
    <message>
        <source>%1 chooses, %2 plays</source>
        <translation>%1 elige, %2 juega</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>The records cannot be read just now.</source>
        <translation>Por ahora no se pueden leer los récords.</translation>
    </message>
</context>
<context>
    <name>RecordFile</name>
    <message>
        <source>Move %1 is not written as a move.</source>
        <translation>La jugada %1 no está escrita como una jugada.</translation>
    </message>
    <message>
        <source>The match has more moves than the limit of %L1.</source>
        <translation>La partida supera el límite de %L1 jugadas.</translation>
    </message>
    <message>
        <source>The file is not a Sobremesa match.</source>
        <translation>El archivo no es una partida de Sobremesa.</translation>
    </message>
    <message>
        <source>The match comes from a newer version of Sobremesa.</source>
        <translation>La partida viene de una versión más nueva de Sobremesa.</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to 2^64 − 1.</source>
        <translation>La semilla debe ser un número entero de 0 a 2^64 − 1.</translation>
    </message>
    <message>
        <source>The match has more different moves than the limit of %L1.</source>
        <translation>La partida supera el límite de %L1 jugadas distintas.</translation>
    </message>
    <message>
        <source>The match has more moves than the limit of %L1, not counting those that repeat the one before.</source>
        <translation>La partida supera el límite de %L1 jugadas, sin contar las que repiten la anterior.</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Leaderboards</source>
        <translation>Clasificaciones</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Modo</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Guests are not ranked. Matches played with hints or a chosen seed stay off the leaderboards.</source>
        <translation>Las visitas no entran en las clasificaciones, ni las partidas con pistas o con semilla elegida.</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>Por persona</translation>
    </message>
    <message>
        <source>All matches</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>A row for each person in each of these matches.</source>
        <translation>Una fila por cada persona de cada una de estas partidas.</translation>
    </message>
</context>
<context>
    <name>Remark</name>
    <message>
        <source>Saved by the Life!</source>
        <translation>¡Me salvó la vida!</translation>
    </message>
    <message>
        <source>I’m still here!</source>
        <translation>¡Aquí sigo!</translation>
    </message>
    <message>
        <source>Ouch!</source>
        <translation>¡Ay, caramba!</translation>
    </message>
    <message>
        <source>Who shuffled?</source>
        <translation>¿Quién barajó?</translation>
    </message>
    <message>
        <source>Farewell, little chip.</source>
        <translation>Adiós, fichita.</translation>
    </message>
    <message>
        <source>Well shuffled!</source>
        <translation>¡Bien barajadas!</translation>
    </message>
    <message>
        <source>Good luck, everyone.</source>
        <translation>Suerte a todos.</translation>
    </message>
    <message>
        <source>Let’s meet the widow.</source>
        <translation>A ver esa viuda.</translation>
    </message>
    <message>
        <source>Here goes!</source>
        <translation>¡Me la juego!</translation>
    </message>
    <message>
        <source>I’m curious.</source>
        <translation>Me gana la curiosidad.</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>¡Toc, toc!</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>¡Se acabó!</translation>
    </message>
    <message>
        <source>Let’s see those cards.</source>
        <translation>A ver esas cartas.</translation>
    </message>
    <message>
        <source>I’ll put the coffee on.</source>
        <translation>Voy por el café.</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>¡Buen juego!</translation>
    </message>
    <message>
        <source>I want a rematch!</source>
        <translation>¡Quiero la revancha!</translation>
    </message>
    <message>
        <source>Another one?</source>
        <translation>¿Otra?</translation>
    </message>
    <message>
        <source>What a game!</source>
        <translation>¡Qué partida!</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>The match was played with the rules of a newer version of Sobremesa.</source>
        <translation>La partida se jugó con las reglas de una versión más nueva de Sobremesa.</translation>
    </message>
    <message>
        <source>This version of Sobremesa has no game called “%1”.</source>
        <translation>Esta versión de Sobremesa no tiene ningún juego llamado «%1».</translation>
    </message>
    <message>
        <source>The moves do not lead to the result that the match states.</source>
        <translation>Las jugadas no llevan al resultado que declara la partida.</translation>
    </message>
    <message>
        <source>Move %1 (“%2”) is against the rules.</source>
        <translation>La jugada %1 («%2») va contra las reglas.</translation>
    </message>
    <message>
        <source>The match has more moves than this game’s limit of %L1.</source>
        <translation>La partida supera el límite de %L1 jugadas de este juego.</translation>
    </message>
</context>
<context>
    <name>ReplayTab</name>
    <message>
        <source>One step back</source>
        <translation>Un paso atrás</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Un paso adelante</translation>
    </message>
    <message>
        <source>Position in the match</source>
        <translation>Punto de la partida</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>This match is not saved, and does not count for the records.</source>
        <translation>Esta partida no se guarda ni cuenta para los récords.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Seguir jugando desde aquí</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>ResumeOffer</name>
    <message>
        <source>Continue where you left off</source>
        <translation>Retoma tus partidas</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Ver más</translation>
    </message>
</context>
<context>
    <name>RoutePanel</name>
    <message>
        <source>Hint (H)</source>
        <translation>Pista (P)</translation>
    </message>
    <message>
        <source>A hint keeps this match off the leaderboards for you.</source>
        <translation>Con una pista, esta partida no entra en tus clasificaciones.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
</context>
<context>
    <name>RuleSets</name>
    <message>
        <source>They need a name.</source>
        <translation>Necesitan un nombre.</translation>
    </message>
    <message>
        <source>There is room for %1 sets of rules. Delete one first.</source>
        <translation>Caben %1 juegos de reglas. Elimina uno primero.</translation>
    </message>
</context>
<context>
    <name>RulesPicker</name>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Inflation</source>
        <translation>Inflación</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Starting money ($)</source>
        <translation>Dinero inicial ($)</translation>
    </message>
    <message>
        <source>Salary ($)</source>
        <translation>Sueldo ($)</translation>
    </message>
    <message>
        <source>Chance fee ($)</source>
        <translation>Casualidad ($)</translation>
    </message>
    <message>
        <source>Rent per pip ($)</source>
        <translation>Renta por punto ($)</translation>
    </message>
    <message>
        <source>Rounds to double</source>
        <translation>Duplicar (rondas)</translation>
    </message>
    <message>
        <source>Rounds between doublings of rent and Chance. With 0 they never double.</source>
        <translation>Cada cuántas rondas se duplican la renta y la Casualidad. Con 0 nunca se duplican.</translation>
    </message>
    <message>
        <source>Round limit</source>
        <translation>Límite de rondas</translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message>
        <source>Original rules.</source>
        <translation>Reglas originales.</translation>
    </message>
    <message>
        <source>Inflation rules.</source>
        <translation>Reglas con inflación.</translation>
    </message>
    <message>
        <source>Custom rules: start %1, salary %2, Chance %3, rent %4 per pip, round limit %5.</source>
        <translation>Reglas a medida: dinero inicial %1, sueldo %2, Casualidad %3, renta %4 por punto, límite de rondas %5.</translation>
    </message>
    <message numerus="yes">
        <source>Charges double every %Ln round(s).</source>
        <translation>
            <numerusform>Los cobros se duplican cada %Ln ronda.</numerusform>
            <numerusform>Los cobros se duplican cada %Ln rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Inflation at the limit.</source>
        <translation>Inflación al llegar al límite.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) with seed %1.</source>
        <translation>
            <numerusform>%Ln partida con la semilla %1.</numerusform>
            <numerusform>%Ln partidas con la semilla %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bankruptcies: %L1. Rounds: %L2 on average, from %L3 to %L4.</source>
        <translation>Quiebras: %L1. Rondas: %L2 en promedio, entre %L3 y %L4.</translation>
    </message>
    <message>
        <source>The exact figures suppose that nobody runs short of money, and here nobody did.</source>
        <translation>Las cifras exactas suponen que a nadie le falta dinero, y aquí a nadie le faltó.</translation>
    </message>
    <message>
        <source>No exact figures apply: they suppose that nobody runs short of money.</source>
        <translation>Aquí no aplican las cifras exactas: suponen que a nadie le falta dinero.</translation>
    </message>
    <message>
        <source>Exact figures apply only to the mean balances up to round %L1: they suppose that nobody runs short of money, and that the rules stay the same.</source>
        <translation>Las cifras exactas solo aplican a los saldos medios hasta la ronda %L1: suponen que a nadie le falta dinero y que las reglas no cambian.</translation>
    </message>
</context>
<context>
    <name>SaveCard</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Abandon this match</source>
        <translation>Abandonar esta partida</translation>
    </message>
</context>
<context>
    <name>SaveLocks</name>
    <message>
        <source>This match was left open somewhere.</source>
        <translation>Esta partida se quedó abierta en algún lugar.</translation>
    </message>
    <message>
        <source>This match was left open on the computer “%1”.</source>
        <translation>Esta partida se quedó abierta en la computadora «%1».</translation>
    </message>
    <message>
        <source>If nobody is playing it there, you can take it over. Nothing that was saved is lost.</source>
        <translation>Si nadie la está jugando ahí, puedes retomarla aquí. No se pierde nada de lo guardado.</translation>
    </message>
    <message>
        <source>Take it over</source>
        <translation>Retomarla aquí</translation>
    </message>
</context>
<context>
    <name>ScopeBar</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>&amp;Language · Idioma</source>
        <translation>&amp;Idioma · Language</translation>
    </message>
    <message>
        <source>Language · Idioma</source>
        <translation>Idioma · Language</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>&amp;Speed of play</source>
        <translation>&amp;Velocidad de juego</translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation>Velocidad de juego</translation>
    </message>
    <message>
        <source>&amp;No shaking or flashing</source>
        <translation>&amp;Sin sacudidas ni destellos</translation>
    </message>
    <message>
        <source>Sound &amp;effects</source>
        <translation>&amp;Efectos</translation>
    </message>
    <message>
        <source>Volume of the sound effects</source>
        <translation>Volumen de los efectos de sonido</translation>
    </message>
    <message>
        <source>M&amp;usic</source>
        <translation>&amp;Música</translation>
    </message>
    <message>
        <source>Volume of the music</source>
        <translation>Volumen de la música</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Si&amp;lenciar</translation>
    </message>
    <message>
        <source>Changes apply at once.</source>
        <translation>Los cambios se aplican al instante.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Spanish o&amp;f</source>
        <translation>Español &amp;de</translation>
    </message>
    <message>
        <source>Spanish of</source>
        <translation>Español de</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>Tamaño del te&amp;xto</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Cannot write “%1”: the disk is full, or it reports an error.</source>
        <translation>No se puede escribir «%1»: el disco está lleno o marca un error.</translation>
    </message>
</context>
<context>
    <name>SetupFile</name>
    <message>
        <source>The field must be 40 rows of 30 known signs, with one start.</source>
        <translation>El campo debe tener 40 filas de 30 signos conocidos, con una sola salida.</translation>
    </message>
    <message>
        <source>The field has too little safe ground.</source>
        <translation>El campo tiene muy poco terreno seguro.</translation>
    </message>
    <message>
        <source>The match and its setup name different versions of the rules.</source>
        <translation>La partida y su configuración indican versiones distintas de las reglas.</translation>
    </message>
    <message>
        <source>A free field needs Expert mode and version 2 of the rules.</source>
        <translation>Un campo libre necesita el modo Experto y la versión 2 de las reglas.</translation>
    </message>
    <message>
        <source>“setup.day” must be a date such as 2026-03-31.</source>
        <translation>«setup.day» debe ser una fecha como 2026-03-31.</translation>
    </message>
</context>
<context>
    <name>SetupFrame</name>
    <message>
        <source>Who plays</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>Draw the seats by lot</source>
        <translation>Sortear los asientos</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play with phones</source>
        <translation>Jugar con celulares</translation>
    </message>
</context>
<context>
    <name>SheetGatherer</name>
    <message>
        <source>The workbook has more sheets than the limit of %1.</source>
        <translation>El libro tiene más hojas que el límite de %1.</translation>
    </message>
    <message>
        <source>The file has more rows than the limit of %L1.</source>
        <translation>El archivo tiene más filas que el límite de %L1.</translation>
    </message>
    <message>
        <source>The file has more cells than the limit of %L1.</source>
        <translation>El archivo tiene más celdas que el límite de %L1.</translation>
    </message>
</context>
<context>
    <name>Site</name>
    <message>
        <source>Looking for the table… Stay on the same Wi-Fi.</source>
        <translation>Buscando la mesa… Quédate en el mismo wifi.</translation>
    </message>
    <message>
        <source>The room is closed</source>
        <translation>La sala está cerrada</translation>
    </message>
    <message>
        <source>Thank you for playing. To play again, scan the new code.</source>
        <translation>Gracias por jugar. Para volver, escanea el código nuevo.</translation>
    </message>
    <message>
        <source>That match is no longer being played.</source>
        <translation>Esa partida ya no se está jugando.</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
</context>
<context>
    <name>SlotLock</name>
    <message>
        <source>That match is open in another window. Close it there first.</source>
        <translation>Esa partida está abierta en otra ventana. Ciérrala ahí primero.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Earlier levels</source>
        <translation>Niveles anteriores</translation>
    </message>
    <message>
        <source>Enemies and items</source>
        <translation>Enemigos y objetos</translation>
    </message>
    <message>
        <source>No craters</source>
        <translation>Sin cráteres</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
</context>
<context>
    <name>TableArt</name>
    <message numerus="yes">
        <source>%n chip(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Reparte</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>¡Toco! One card must be swapped</source>
        <translation>¡Toco! Hay que cambiar una carta</translation>
    </message>
    <message>
        <source>Last lap!</source>
        <translation>¡Última vuelta!</translation>
    </message>
    <message>
        <source>The widow</source>
        <translation>La viuda</translation>
    </message>
    <message>
        <source>After the swap: %1</source>
        <translation>Con el cambio: %1</translation>
    </message>
    <message>
        <source>spare</source>
        <translation>sobra</translation>
    </message>
    <message>
        <source>You would hold</source>
        <translation>Te quedaría</translation>
    </message>
    <message>
        <source>%1 is next</source>
        <translation>Sigue %1</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <translation>Que nadie más mire.</translation>
    </message>
    <message>
        <source>Took %1 and left %2</source>
        <translation>Tomó %1 y dejó %2</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Pasó</translation>
    </message>
    <message>
        <source>Took the widow</source>
        <translation>Tomó la viuda</translation>
    </message>
    <message>
        <source>Took all five</source>
        <translation>Tomó las cinco</translation>
    </message>
    <message>
        <source>Saved by the Life</source>
        <translation>Gastó la vida</translation>
    </message>
    <message>
        <source>Played by the computer</source>
        <translation>Juega la computadora</translation>
    </message>
    <message>
        <source>¡Toco! One last turn each</source>
        <translation>¡Toco! Queda un último turno</translation>
    </message>
    <message>
        <source>Knocked</source>
        <translation>Tocó</translation>
    </message>
    <message>
        <source>Lost a chip</source>
        <translation>Perdió una ficha</translation>
    </message>
    <message>
        <source>Lost the last chip</source>
        <translation>Perdió su última ficha</translation>
    </message>
</context>
<context>
    <name>TeacherPin</name>
    <message>
        <source>Teacher’s PIN</source>
        <translation>PIN docente</translation>
    </message>
    <message>
        <source>This needs the teacher’s PIN:</source>
        <translation>Para esto se necesita el PIN docente:</translation>
    </message>
    <message>
        <source>That is not the PIN. Try again:</source>
        <translation>Ese no es el PIN. Inténtalo de nuevo:</translation>
    </message>
    <message>
        <source>A PIN guards deleting, renaming, importing, merging and restoring.
Type a new one, or leave it empty to have none:</source>
        <translation>El PIN se pide para eliminar, renombrar, importar, combinar y restaurar.
Escribe uno nuevo, o déjalo vacío para no usar ninguno:</translation>
    </message>
    <message>
        <source>It needs at least %1 characters.</source>
        <translation>Debe tener al menos %1 caracteres.</translation>
    </message>
    <message>
        <source>Type it once more:</source>
        <translation>Escríbelo otra vez:</translation>
    </message>
    <message>
        <source>The two were not the same.</source>
        <translation>No coinciden.</translation>
    </message>
</context>
<context>
    <name>ThrowPanel</name>
    <message>
        <source>Throw the dice</source>
        <translation>Tirar los dados</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Throw for everyone, as far as a bankruptcy or the round limit.</source>
        <translation>Tira por todos hasta que haya una quiebra o se llegue al límite de rondas.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>The dice are thrown for everyone.</source>
        <translation>Los dados se tiran solos para todos.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln resultado</numerusform>
            <numerusform>%Ln resultados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the latest moves of %Ln unfinished match(es)</source>
        <translation>
            <numerusform>las últimas jugadas de %Ln partida sin terminar</numerusform>
            <numerusform>las últimas jugadas de %Ln partidas sin terminar</numerusform>
        </translation>
    </message>
    <message>
        <source>changes to players and their progress</source>
        <translation>cambios en los jugadores y en su progreso</translation>
    </message>
    <message>
        <source>changes to the settings</source>
        <translation>cambios en los ajustes</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Not read</source>
        <translation>Ilegible</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Incorrecto</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sin revisar</translation>
    </message>
    <message>
        <source>Line %1: the game has ended before this turn.</source>
        <translation>Línea %1: la partida terminó antes de este turno.</translation>
    </message>
    <message>
        <source>Line %1: this turn is past the round limit.</source>
        <translation>Línea %1: este turno pasa del límite de rondas.</translation>
    </message>
    <message>
        <source>Line %1, column %2: Casualidad pays one of the other three players.</source>
        <translation>Línea %1, columna %2: en Casualidad se paga a uno de los otros tres jugadores.</translation>
    </message>
    <message>
        <source>Line %1, column %2: this turn needs a number from %3 to %4.</source>
        <translation>Línea %1, columna %2: este turno necesita un número del %3 al %4.</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>La celda está vacía.</translation>
    </message>
    <message>
        <source>The ledger says “%1”.</source>
        <translation>El libro dice «%1».</translation>
    </message>
    <message>
        <source>Line %1, column %2: it is empty, but the rules give %3.</source>
        <translation>Línea %1, columna %2: está vacía, pero las reglas dan %3.</translation>
    </message>
    <message>
        <source>Line %1, column %2: “%3” is not a whole number. The rules give %4.</source>
        <translation>Línea %1, columna %2: «%3» no es un número entero. Las reglas dan %4.</translation>
    </message>
    <message>
        <source>Line %1, column %2: the ledger says %3, but the rules give %4.</source>
        <translation>Línea %1, columna %2: el libro dice %3, pero las reglas dan %4.</translation>
    </message>
    <message>
        <source>On Casualidad the player pays %1 to one of the other three, and throws no rent die.</source>
        <translation>En Casualidad se pagan %1 a uno de los otros tres, y no se tira el dado de la renta.</translation>
    </message>
    <message>
        <source>Square %1 is player %2’s. Anyone else throws one more die, and pays them %3 for each pip.</source>
        <translation>La casilla %1 es del jugador %2. Los demás tiran otro dado y le pagan %3 por cada punto.</translation>
    </message>
    <message>
        <source>Nothing is paid on Start.</source>
        <translation>En Inicio no se paga nada.</translation>
    </message>
    <message>
        <source>Square %1 is the player’s own, so no die is thrown and nothing is paid.</source>
        <translation>La casilla %1 es de quien mueve, así que no tira otro dado ni paga nada.</translation>
    </message>
    <message>
        <source>Players move in the order 1, 2, 3, 4, and one turn each makes a round.</source>
        <translation>Se mueve en el orden 1, 2, 3, 4, y un turno de cada quien forma una ronda.</translation>
    </message>
    <message>
        <source>A token advances by the sum of two dice. The squares are numbered from 1 to 24, and everyone starts on 1.</source>
        <translation>La ficha avanza lo que sumen dos dados. Las casillas van de la 1 a la 24, y todos empiezan en la 1.</translation>
    </message>
    <message>
        <source>The salary, %1, is paid on passing Start or landing on it.</source>
        <translation>El sueldo, %1, se cobra al pasar por Inicio o al caer ahí.</translation>
    </message>
    <message>
        <source>Nobody pays more than they have. With $0 a player is bankrupt, and the game ends.</source>
        <translation>Nadie paga más de lo que tiene. Quien se queda con $0 quiebra, y la partida termina.</translation>
    </message>
    <message>
        <source>A turn changes only the money of whoever moves, and of whoever is paid.</source>
        <translation>En un turno solo cambia el dinero de quien mueve y el de quien cobra.</translation>
    </message>
    <message>
        <source>no salary</source>
        <translation>falta el sueldo</translation>
    </message>
    <message>
        <source>salary only on landing</source>
        <translation>sueldo solo al caer en Inicio</translation>
    </message>
    <message>
        <source>rent without its own die</source>
        <translation>renta sin su propio dado</translation>
    </message>
    <message>
        <source>paying oneself</source>
        <translation>pagarse a sí mismo</translation>
    </message>
    <message>
        <source>squares counted from 0</source>
        <translation>casillas contadas desde 0</translation>
    </message>
    <message>
        <source>a balance below zero</source>
        <translation>saldo negativo</translation>
    </message>
    <message>
        <source>played with inflation</source>
        <translation>se jugó con inflación</translation>
    </message>
    <message>
        <source>went on with inflation at the limit</source>
        <translation>siguió con inflación tras el límite</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, o </translation>
    </message>
    <message>
        <source>One thing explains the whole ledger: %1.</source>
        <translation>Una sola causa explica todo el libro: %1.</translation>
    </message>
    <message>
        <source>One thing explains it until line %1, where something else is wrong: %2.</source>
        <translation>Una causa lo explica hasta la línea %1, donde falla otra cosa: %2.</translation>
    </message>
    <message>
        <source>Too few</source>
        <translation>Muy pocos</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Dudosos</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Justos</translation>
    </message>
    <message>
        <source>There are too few throws to judge the dice.</source>
        <translation>Hay muy pocas tiradas para juzgar los dados.</translation>
    </message>
    <message>
        <source>The dice look fair.</source>
        <translation>Los dados parecen justos.</translation>
    </message>
    <message>
        <source>The dice do not look fair: sums far from 7 are too common, as when one number is drawn from 2 to 12.</source>
        <translation>Los dados no parecen justos: abundan las sumas lejanas al 7, como cuando se sortea un solo número del 2 al 12.</translation>
    </message>
    <message>
        <source>The dice do not look fair: some sums come up too often.</source>
        <translation>Los dados no parecen justos: algunas sumas salen demasiado.</translation>
    </message>
    <message>
        <source>The dice do not look fair: some faces come up too often.</source>
        <translation>Los dados no parecen justos: algunas caras salen demasiado.</translation>
    </message>
    <message>
        <source>The dice do not look fair: doubles are far from one throw in six.</source>
        <translation>Los dados no parecen justos: los dobles están lejos de ser una tirada de cada seis.</translation>
    </message>
    <message>
        <source>The rent die does not look fair: some faces come up too often.</source>
        <translation>El dado de la renta no parece justo: algunas caras salen demasiado.</translation>
    </message>
    <message>
        <source>The rent die does not look thrown: it repeats one of the other two.</source>
        <translation>El dado de la renta no parece tirado: repite uno de los otros dos.</translation>
    </message>
    <message>
        <source>Only the sheet “%1” was read.</source>
        <translation>Solo se leyó la hoja «%1».</translation>
    </message>
    <message>
        <source>Columns checked: %1.</source>
        <translation>Columnas revisadas: %1.</translation>
    </message>
    <message>
        <source>None ignored.</source>
        <translation>No se ignoró ninguna.</translation>
    </message>
    <message>
        <source>Ignored: %1.</source>
        <translation>Ignoradas: %1.</translation>
    </message>
    <message>
        <source>Lines with no dice, not checked: %1.</source>
        <translation>Líneas sin dados, no revisadas: %1.</translation>
    </message>
    <message>
        <source>No result was checked. The ledger needs a column for the square, the salary or the payment, or the four balances.</source>
        <translation>No se revisó ningún resultado. El libro necesita una columna con la casilla, el sueldo o el pago, o los cuatro saldos.</translation>
    </message>
    <message>
        <source>The rule: %1</source>
        <translation>La regla: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s), as the rules have them.</source>
        <translation>
            <numerusform>%Ln turno, tal como dicen las reglas.</numerusform>
            <numerusform>%Ln turnos, tal como dicen las reglas.</numerusform>
        </translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Encontrado</translation>
    </message>
    <message>
        <source>Likely cause</source>
        <translation>Causa probable</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Columns checked</source>
        <translation>Columnas revisadas</translation>
    </message>
    <message>
        <source>Columns ignored</source>
        <translation>Columnas ignoradas</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
</context>
<context>
    <name>ViudaHandset</name>
    <message numerus="yes">
        <source>%n chip(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no chips left. Watch the rest on the big screen.</source>
        <translation>Ya no te quedan fichas. Mira el resto en la pantalla grande.</translation>
    </message>
    <message>
        <source>The widow</source>
        <translation>La viuda</translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation>Carta tapada</translation>
    </message>
    <message>
        <source>Your hand: %1</source>
        <translation>Tu mano: %1</translation>
    </message>
    <message>
        <source>After the swap: %1</source>
        <translation>Con el cambio: %1</translation>
    </message>
    <message>
        <source>Take the widow</source>
        <translation>Tomar la viuda</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Swap and knock</source>
        <translation>Cambiar y tocar</translation>
    </message>
    <message>
        <source>Swap all five</source>
        <translation>Cambiar las cinco</translation>
    </message>
    <message>
        <source>Swap all and knock</source>
        <translation>Cambiar todo y tocar</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>¡Toco!</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>Knock anyway</source>
        <translation>Tocar de todos modos</translation>
    </message>
    <message>
        <source>No, go back</source>
        <translation>No, volver</translation>
    </message>
</context>
<context>
    <name>ViudaModule</name>
    <message>
        <source>La Viuda</source>
        <translation>La Viuda</translation>
    </message>
    <message>
        <source>Swap cards, knock in time, and never hold the lowest hand.</source>
        <translation>Cambia cartas, toca a tiempo y no te quedes con la mano más baja.</translation>
    </message>
    <message>
        <source>Standard table</source>
        <translation>Mesa clásica</translation>
    </message>
    <message>
        <source>Other tables</source>
        <translation>Otras mesas</translation>
    </message>
    <message>
        <source>Chips kept</source>
        <translation>Fichas conservadas</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>Rondas jugadas</translation>
    </message>
    <message>
        <source>2 to 9 players</source>
        <translation>De 2 a 9 participantes</translation>
    </message>
</context>
<context>
    <name>ViudaPage</name>
    <message>
        <source>Card table</source>
        <translation>Mesa de juego</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>The chart of hands, from best to worst.</source>
        <translation>La tabla de manos, de la mejor a la peor.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nueva…</translation>
    </message>
    <message>
        <source>Back to the set-up. This match stays saved.</source>
        <translation>Vuelve a las opciones. Esta partida queda guardada.</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Moves so far</source>
        <translation>Jugadas hasta ahora</translation>
    </message>
</context>
<context>
    <name>ViudaReview</name>
    <message>
        <source>What could I have done?</source>
        <translation>¿Qué pude haber hecho?</translation>
    </message>
    <message>
        <source>Whose round</source>
        <translation>De quién es la ronda</translation>
    </message>
    <message>
        <source>Each turn is judged only by the cards that you could see then.</source>
        <translation>Cada turno se juzga solo por las cartas que podías ver en ese momento.</translation>
    </message>
</context>
<context>
    <name>ViudaSetup</name>
    <message>
        <source>Five cards each, and five in the middle: the widow. Swap to improve your hand, and knock when it is good enough. The lowest hand loses a chip.</source>
        <translation>Cinco cartas para cada quien y cinco al centro: la viuda. Cambia para mejorar tu mano y toca cuando tengas juego armado. La mano más baja pierde una ficha.</translation>
    </message>
    <message>
        <source>Chips each</source>
        <translation>Fichas iniciales</translation>
    </message>
    <message>
        <source>Knock after a swap</source>
        <translation>Tocar tras un cambio</translation>
    </message>
    <message>
        <source>Swap the whole hand</source>
        <translation>Cambiar toda la mano</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Clásica</translation>
    </message>
    <message>
        <source>The traditional rules, with three chips each.</source>
        <translation>Las reglas tradicionales, con tres fichas cada quien.</translation>
    </message>
    <message>
        <source>Pot and Life</source>
        <translation>Pozo y vida</translation>
    </message>
    <message>
        <source>Jokers, wild by the pot, the Life and a free last turn.</source>
        <translation>Jókers, comodín según el pozo, la vida y último turno libre.</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Tus reglas</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Save these rules</source>
        <translation>Guardar estas reglas</translation>
    </message>
    <message>
        <source>Keep these rules under a name.</source>
        <translation>Guarda estas reglas con un nombre.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Delete these rules</source>
        <translation>Eliminar estas reglas</translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation>Jókers</translation>
    </message>
    <message>
        <source>Two extra cards that are always wild.</source>
        <translation>Dos cartas más, que siempre son comodines.</translation>
    </message>
    <message>
        <source>Wild by the pot</source>
        <translation>Comodín según el pozo</translation>
    </message>
    <message>
        <source>The chips in the pot say which rank is wild.</source>
        <translation>Las fichas del pozo dicen qué número es comodín.</translation>
    </message>
    <message>
        <source>The Life</source>
        <translation>La vida</translation>
    </message>
    <message>
        <source>The first to lose their last chip keeps it, once a match.</source>
        <translation>La primera vez que alguien pierde su última ficha, la conserva.</translation>
    </message>
    <message>
        <source>Free last turn</source>
        <translation>Último turno libre</translation>
    </message>
    <message>
        <source>After a knock, the others may swap or pass.</source>
        <translation>Tras un «¡Toco!», el resto puede cambiar o pasar.</translation>
    </message>
    <message>
        <source>Knock face down</source>
        <translation>Tocar con la viuda tapada</translation>
    </message>
    <message>
        <source>You may knock before the widow is turned up.</source>
        <translation>Puedes tocar antes de que se destape la viuda.</translation>
    </message>
    <message>
        <source>You may swap and knock in the same turn.</source>
        <translation>Puedes cambiar y tocar en el mismo turno.</translation>
    </message>
    <message>
        <source>You may take all five face-up cards at once.</source>
        <translation>Puedes tomar de una vez las cinco cartas destapadas.</translation>
    </message>
    <message>
        <source>No wild rank</source>
        <translation>Sin número comodín</translation>
    </message>
    <message>
        <source>No rank is ever wild.</source>
        <translation>Ningún número es comodín.</translation>
    </message>
    <message>
        <source>By seat…</source>
        <translation>Por asiento…</translation>
    </message>
    <message>
        <source>Chips by seat</source>
        <translation>Fichas por asiento</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Salary: %1.</source>
        <translation>Sueldo: %1.</translation>
    </message>
    <message>
        <source>The rent die shows %1: %2 to %3.</source>
        <translation>El dado de la renta marca %1: %2 para %3.</translation>
    </message>
    <message>
        <source>Only %1 is left to pay with.</source>
        <translation>Solo puede pagar %1.</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solitario</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Dos personas</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Contra la computadora</translation>
    </message>
    <message>
        <source>The computer guesses</source>
        <translation>La computadora adivina</translation>
    </message>
    <message>
        <source>Number of the day</source>
        <translation>Número del día</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Find the secret number before your seven lives run out.</source>
        <translation>Descubre el número secreto antes de que se acaben tus siete vidas.</translation>
    </message>
    <message>
        <source>Take turns, each with a secret to find. Fewer guesses wins.</source>
        <translation>Por turnos, cada quien busca su secreto. Gana quien use menos intentos.</translation>
    </message>
    <message>
        <source>Find your secret in fewer guesses than the computer needs for its own.</source>
        <translation>Descubre tu secreto con menos intentos que la computadora.</translation>
    </message>
    <message>
        <source>Think of a number and give the counts. The computer will find it.</source>
        <translation>Piensa un número y da las cuentas. La computadora lo descubrirá.</translation>
    </message>
    <message>
        <source>The same secret for everyone today. It counts once for each player.</source>
        <translation>Hoy el secreto es el mismo para todos. Cuenta una vez por persona.</translation>
    </message>
    <message>
        <source>Play with hints. Assisted matches stay off the leaderboards.</source>
        <translation>Juega con pistas. Las partidas con ayuda no entran en las clasificaciones.</translation>
    </message>
    <message>
        <source>Forgetful</source>
        <translation>Olvidadiza</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Atenta</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfecta</translation>
    </message>
    <message>
        <source>It remembers only its last two clues.</source>
        <translation>Solo recuerda sus dos últimos intentos.</translation>
    </message>
    <message>
        <source>It always guesses a number that could be the secret.</source>
        <translation>Siempre prueba un número que podría ser el secreto.</translation>
    </message>
    <message>
        <source>It plays the best strategy there is, and never needs more than seven.</source>
        <translation>Juega la mejor estrategia posible y nunca necesita más de siete.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Repeated digit: life lost</source>
        <translation>Cifra repetida: una vida menos</translation>
    </message>
    <message>
        <source>No lives</source>
        <translation>Sin vidas</translation>
    </message>
    <message numerus="yes">
        <source>%n life(s)</source>
        <translation>
            <numerusform>%n vida</numerusform>
            <numerusform>%n vidas</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too short: it takes four digits.</source>
        <translation>Faltan cifras: deben ser cuatro.</translation>
    </message>
    <message>
        <source>That is too long: it takes four digits.</source>
        <translation>Sobran cifras: deben ser cuatro.</translation>
    </message>
    <message>
        <source>Only the digits 0 to 9 will do.</source>
        <translation>Solo sirven las cifras del 0 al 9.</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <translation>Espera tu turno.</translation>
    </message>
    <message>
        <source>A secret cannot repeat a digit.</source>
        <translation>Un secreto no puede repetir cifras.</translation>
    </message>
    <message>
        <source>No number can give those counts.</source>
        <translation>Ningún número puede dar esas cuentas.</translation>
    </message>
    <message>
        <source>That answer was right.</source>
        <translation>Esa respuesta era correcta.</translation>
    </message>
    <message>
        <source>I did not find the number of the day.</source>
        <translation>No descubrí el número del día.</translation>
    </message>
    <message numerus="yes">
        <source>I found the number of the day in %n guess(es).</source>
        <translation>
            <numerusform>Descubrí el número del día en %n intento.</numerusform>
            <numerusform>Descubrí el número del día en %n intentos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dead</source>
        <translation>
            <numerusform>%n muerto</numerusform>
            <numerusform>%n muertos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wounded</source>
        <translation>
            <numerusform>%n herido</numerusform>
            <numerusform>%n heridos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Casualidad</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Panadería</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Huerta</translation>
    </message>
    <message>
        <source>Bandstand</source>
        <translation>Quiosco</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Muelle</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Mercado</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Molino</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Playa</translation>
    </message>
    <message>
        <source>Theatre</source>
        <translation>Teatro</translation>
    </message>
    <message>
        <source>Ice Creams</source>
        <translation>Heladería</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Volcán</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>Acuario</translation>
    </message>
    <message>
        <source>Circus</source>
        <translation>Circo</translation>
    </message>
    <message>
        <source>Fruit Stall</source>
        <translation>Frutería</translation>
    </message>
    <message>
        <source>Beehives</source>
        <translation>Colmenar</translation>
    </message>
    <message>
        <source>Lookout</source>
        <translation>Mirador</translation>
    </message>
    <message>
        <source>Sweet Shop</source>
        <translation>Dulcería</translation>
    </message>
    <message>
        <source>Cactus Hill</source>
        <translation>Cardonal</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Isla</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Asiento %1</translation>
    </message>
    <message>
        <source>%1 throws %2 and %3, and lands on square %4, %5.</source>
        <translation>%1 saca %2 y %3, y cae en la casilla %4, %5.</translation>
    </message>
    <message>
        <source>The lot gives %1 to %2.</source>
        <translation>El sorteo da %1 a %2.</translation>
    </message>
    <message>
        <source>One’s own place is free.</source>
        <translation>En lo propio no se paga.</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Concurso</translation>
    </message>
</context>
<context>
    <name>WrittenLedger</name>
    <message>
        <source>The ledger has no column “%1”.</source>
        <translation>Al libro de cuentas le falta la columna «%1».</translation>
    </message>
    <message>
        <source>Line %1: this turn is past the round limit, %2. Use --rounds or --then-inflation.</source>
        <translation>Línea %1: este turno pasa del límite de rondas, %2. Usa --rounds o --then-inflation.</translation>
    </message>
</context>
<context>
    <name>ZipFile</name>
    <message>
        <source>A workbook has room for %L1 rows. Choose fewer dates, or CSV.</source>
        <translation>En un libro caben %L1 filas. Elige menos fechas, o CSV.</translation>
    </message>
    <message>
        <source>This is not a workbook. Save it as .xlsx, .ods or CSV in your spreadsheet, and try again.</source>
        <translation>Esto no es un libro de cálculo. Guárdalo como .xlsx, .ods o CSV en tu hoja de cálculo e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The workbook is damaged, or has a password. Open it in your spreadsheet, and save it again without one.</source>
        <translation>El libro está dañado o tiene contraseña. Ábrelo en tu hoja de cálculo y guárdalo de nuevo sin ella.</translation>
    </message>
    <message>
        <source>Unpacked, the workbook is larger than the limit of %1 MiB.</source>
        <translation>Descomprimido, el libro supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>There is not enough memory to make the workbook.</source>
        <translation>No hay memoria suficiente para crear el libro.</translation>
    </message>
    <message>
        <source>A part of the workbook has more tags or attributes than the limit of %L1.</source>
        <translation>Una parte del libro tiene más etiquetas o atributos que el límite de %L1.</translation>
    </message>
</context>
<context>
    <name>sobremesa::AbsenceNotice</name>
    <message numerus="yes">
        <source>%n phone(s) away.</source>
        <translation>
            <numerusform>%n celular sin conexión.</numerusform>
            <numerusform>%n celulares sin conexión.</numerusform>
        </translation>
    </message>
    <message>
        <source>Away from the table: %1.</source>
        <translation>Sin conexión: %1.</translation>
    </message>
    <message>
        <source>Pass a seat on…</source>
        <translation>Ceder asiento…</translation>
    </message>
</context>
<context>
    <name>sobremesa::ClassSheet</name>
    <message>
        <source>Average</source>
        <translation>Promedio</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Última vez</translation>
    </message>
    <message>
        <source>Has not played</source>
        <translation>No ha jugado</translation>
    </message>
    <message>
        <source>This group has no players yet. Add them on the Players tab.</source>
        <translation>Este grupo aún no tiene a nadie. Agrega nombres en la pestaña Jugadores.</translation>
    </message>
    <message>
        <source>Played: %L1 of %L2.</source>
        <translation>Ya jugaron %L1 de %L2.</translation>
    </message>
    <message>
        <source>Class sheet</source>
        <translation>Hoja del grupo</translation>
    </message>
</context>
<context>
    <name>sobremesa::Ending</name>
    <message>
        <source>You won!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Perdiste</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>A shared win!</source>
        <translation>¡Victoria compartida!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>Played with help, so it stays off the leaderboards.</source>
        <translation>Se jugó con ayuda: no entra en las clasificaciones.</translation>
    </message>
    <message>
        <source>Played with a chosen seed, so it stays off the leaderboards.</source>
        <translation>Se jugó con una semilla elegida: no entra en las clasificaciones.</translation>
    </message>
    <message>
        <source>Off the leaderboards for having had help: %1.</source>
        <translation>Fuera de las clasificaciones por recibir ayuda: %1.</translation>
    </message>
    <message>
        <source>A personal best for %1! %2: %3 (it was %4).</source>
        <translation>¡Récord personal de %1! %2: %3 (antes, %4).</translation>
    </message>
    <message>
        <source>A first win for %1 in this mode!</source>
        <translation>¡Primera victoria de %1 en este modo!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row for %1!</source>
        <translation>
            <numerusform>¡%1 lleva %Ln victoria!</numerusform>
            <numerusform>¡%1 lleva %Ln victorias seguidas!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::EveningBoard</name>
    <message>
        <source>Start a new evening?</source>
        <translation>¿Empezar una nueva velada?</translation>
    </message>
    <message>
        <source>Tonight’s scoreboard goes back to nothing. The records keep every match.</source>
        <translation>El marcador de esta noche vuelve a cero. Todas las partidas siguen en los récords.</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Nueva velada</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln point(s), won %2 of %3</source>
        <translation>
            <numerusform>%1: %Ln punto, ganó %2 de %3</numerusform>
            <numerusform>%1: %Ln puntos, ganó %2 de %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::GameFrame</name>
    <message>
        <source>The phones cannot come back, so their seats are played here.</source>
        <translation>Los celulares no pueden volver, así que sus asientos se juegan aquí.</translation>
    </message>
</context>
<context>
    <name>sobremesa::GameTab</name>
    <message>
        <source>Abandoning it counts as a loss.</source>
        <translation>Abandonarla cuenta como derrota.</translation>
    </message>
    <message>
        <source>The match cannot be started.</source>
        <translation>No se puede empezar la partida.</translation>
    </message>
    <message>
        <source>The match cannot be continued.</source>
        <translation>No se puede continuar la partida.</translation>
    </message>
    <message>
        <source>The match cannot be abandoned.</source>
        <translation>No se puede abandonar la partida.</translation>
    </message>
    <message>
        <source>Abandon this match of %1?</source>
        <translation>¿Abandonar esta partida de %1?</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Opening the match…</source>
        <translation>Abriendo la partida…</translation>
    </message>
    <message>
        <source>No person has moved in it, so abandoning it costs nothing.</source>
        <translation>Ninguna persona ha jugado todavía, así que abandonarla no cuesta nada.</translation>
    </message>
    <message>
        <source>Preparing the match…</source>
        <translation>Preparando la partida…</translation>
    </message>
    <message>
        <source>Abandoning it costs nothing.</source>
        <translation>Abandonarla no cuesta nada.</translation>
    </message>
</context>
<context>
    <name>sobremesa::GroupChooser</name>
    <message>
        <source>All groups</source>
        <translation>Todos los grupos</translation>
    </message>
    <message>
        <source>Current group</source>
        <translation>Grupo actual</translation>
    </message>
    <message>
        <source>Only this group’s players are listed, ranked and offered to phones.</source>
        <translation>Solo las personas de este grupo aparecen en las listas, en las clasificaciones y en los celulares.</translation>
    </message>
</context>
<context>
    <name>sobremesa::GroupMenu</name>
    <message>
        <source>All groups</source>
        <translation>Todos los grupos</translation>
    </message>
    <message>
        <source>New group…</source>
        <translation>Nuevo grupo…</translation>
    </message>
    <message>
        <source>Rename this group…</source>
        <translation>Renombrar este grupo…</translation>
    </message>
    <message>
        <source>Archive this group…</source>
        <translation>Archivar este grupo…</translation>
    </message>
    <message>
        <source>Delete this group…</source>
        <translation>Eliminar este grupo…</translation>
    </message>
    <message>
        <source>Show archived players</source>
        <translation>Ver a las personas archivadas</translation>
    </message>
    <message>
        <source>Bring back a group</source>
        <translation>Recuperar un grupo</translation>
    </message>
    <message>
        <source>Its name, such as “3B”:</source>
        <translation>Su nombre, como «3.º B»:</translation>
    </message>
    <message>
        <source>The group cannot have that name.</source>
        <translation>El grupo no puede llamarse así.</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Nuevo grupo</translation>
    </message>
    <message>
        <source>Rename the group</source>
        <translation>Renombrar el grupo</translation>
    </message>
    <message>
        <source>Archive “%1”?</source>
        <translation>¿Archivar «%1»?</translation>
    </message>
    <message>
        <source>Its players leave every list, unless they are in another group too. Their results are kept, and the group can be brought back.</source>
        <translation>Sus integrantes dejan de aparecer en las listas, salvo que también estén en otro grupo. Sus resultados se conservan, y el grupo se puede recuperar.</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archivar</translation>
    </message>
    <message>
        <source>Delete the group “%1”?</source>
        <translation>¿Eliminar el grupo «%1»?</translation>
    </message>
    <message>
        <source>Its players and their results stay.</source>
        <translation>Sus integrantes y sus resultados se conservan.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>sobremesa::HelpDialog</name>
    <message>
        <source>Phones</source>
        <translation>Celulares</translation>
    </message>
    <message>
        <source>Teachers</source>
        <translation>Docentes</translation>
    </message>
</context>
<context>
    <name>sobremesa::HistoryModel</name>
    <message>
        <source>Defeat</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Victory: %1</source>
        <translation>Victoria: %1</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>chosen seed</source>
        <translation>semilla elegida</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>assisted: %1</source>
        <translation>con ayuda: %1</translation>
    </message>
</context>
<context>
    <name>sobremesa::ImportDialog</name>
    <message>
        <source>Old Mac</source>
        <translation>Mac antiguo</translation>
    </message>
    <message>
        <source>None, or type a name</source>
        <translation>Ninguno, o escribe uno</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Leyendo la lista…</translation>
    </message>
    <message>
        <source>The list cannot be read that way.</source>
        <translation>La lista no se puede leer así.</translation>
    </message>
    <message>
        <source>Part %1 of the name</source>
        <translation>Parte %1 del nombre</translation>
    </message>
    <message>
        <source>Do the accents look right? If not, choose another encoding.</source>
        <translation>¿Se ven bien los acentos? Si no, elige otra codificación.</translation>
    </message>
    <message>
        <source>Which columns have the names? More than one reading is possible.</source>
        <translation>¿En qué columnas están los nombres? Hay más de una lectura posible.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new.</source>
        <translation>
            <numerusform>%Ln nombre nuevo.</numerusform>
            <numerusform>%Ln nombres nuevos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln here already.</source>
        <translation>
            <numerusform>%Ln ya estaba.</numerusform>
            <numerusform>%Ln ya estaban.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) skipped.</source>
        <translation>
            <numerusform>Se omite %Ln fila.</numerusform>
            <numerusform>Se omiten %Ln filas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them may be someone’s, but cannot be read.</source>
        <translation>
            <numerusform>%Ln podría ser de alguien, pero no se puede leer.</numerusform>
            <numerusform>%Ln podrían ser de alguien, pero no se pueden leer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::Leaderboard</name>
    <message>
        <source>Player</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
</context>
<context>
    <name>sobremesa::Lobby</name>
    <message>
        <source>Network: %1</source>
        <translation>Red: %1</translation>
    </message>
    <message>
        <source>The room cannot be opened.</source>
        <translation>No se puede abrir la sala.</translation>
    </message>
    <message>
        <source>This computer is on no network. Join a Wi-Fi, or one phone’s hotspot, and the code will appear here.</source>
        <translation>Esta computadora no está en ninguna red. Conéctala a un wifi, o al que comparta un celular, y aquí aparecerá el código.</translation>
    </message>
    <message>
        <source>This computer’s address has changed. Remove whoever is away, and have them scan the code and choose their name again: their seats are waiting.</source>
        <translation>La dirección de esta computadora cambió. Quita a quienes estén sin conexión y pídeles que escaneen el código y elijan otra vez su nombre: sus asientos los esperan.</translation>
    </message>
    <message>
        <source>No phone yet? Check that it is on the same network, and that this computer’s firewall lets Sobremesa in. Guest and school networks often keep devices apart: one phone’s hotspot will do instead.</source>
        <translation>¿Aún no entra ningún celular? Revisa que esté en la misma red y que el firewall de esta computadora deje pasar a Sobremesa. Las redes escolares y de invitados suelen aislar los dispositivos: en ese caso, usa el wifi que comparta un celular.</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (sin conexión)</translation>
    </message>
    <message>
        <source>Waiting for phones…</source>
        <translation>Esperando celulares…</translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s) in the room</source>
        <translation>
            <numerusform>%n celular en la sala</numerusform>
            <numerusform>%n celulares en la sala</numerusform>
        </translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>En esta computadora</translation>
    </message>
    <message>
        <source>By a computer player</source>
        <translation>Con un jugador de la computadora</translation>
    </message>
    <message>
        <source>On the phone of %1</source>
        <translation>En el celular de %1</translation>
    </message>
    <message>
        <source>Waiting for their phone</source>
        <translation>Esperando su celular</translation>
    </message>
    <message>
        <source>Name on this phone:</source>
        <translation>Nombre en este celular:</translation>
    </message>
    <message>
        <source>The name cannot be changed.</source>
        <translation>No se puede cambiar el nombre.</translation>
    </message>
</context>
<context>
    <name>sobremesa::MainWindow</name>
    <message>
        <source>The match cannot be opened.</source>
        <translation>No se puede abrir la partida.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Players, matches and settings are kept in “%1”.</source>
        <translation>Los jugadores, las partidas y los ajustes se guardan en «%1».</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU LGPL version 3.</source>
        <translation>Hecho con Qt %1, que se usa bajo la licencia GNU LGPL versión 3.</translation>
    </message>
    <message>
        <source>Opening the match…</source>
        <translation>Abriendo la partida…</translation>
    </message>
</context>
<context>
    <name>sobremesa::Match</name>
    <message numerus="yes">
        <source>This game cannot be played with %n seat(s).</source>
        <translation>
            <numerusform>Este juego no se puede jugar con %n asiento.</numerusform>
            <numerusform>Este juego no se puede jugar con %n asientos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::MergeDialog</name>
    <message>
        <source>Backups to merge</source>
        <translation>Copias que se van a combinar</translation>
    </message>
    <message>
        <source>Sobremesa backups (*.%1 *.sqlite)</source>
        <translation>Copias de seguridad de Sobremesa (*.%1 *.sqlite)</translation>
    </message>
    <message>
        <source>A data folder, or a folder of backups</source>
        <translation>Una carpeta de datos o de copias de seguridad</translation>
    </message>
    <message>
        <source>Reading the backups…</source>
        <translation>Leyendo las copias…</translation>
    </message>
    <message>
        <source>The backups cannot be read.</source>
        <translation>No se pueden leer las copias.</translation>
    </message>
    <message>
        <source>%1 is skipped: %2</source>
        <translation>Se omite %1: %2</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Combinando…</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>Nothing was merged, and nothing has changed.</source>
        <translation>No se combinó nada, y todo sigue igual.</translation>
    </message>
    <message>
        <source>Merged:</source>
        <translation>Se combinaron:</translation>
    </message>
    <message>
        <source>Merging will bring:</source>
        <translation>Al combinar habrá:</translation>
    </message>
</context>
<context>
    <name>sobremesa::PlayPage</name>
    <message>
        <source>Take a hint?</source>
        <translation>¿Quieres una pista?</translation>
    </message>
    <message>
        <source>This match will then stay off the leaderboards for %1. It still counts for everyone else.</source>
        <translation>Esta partida ya no entrará en las clasificaciones de %1. Para los demás sigue contando.</translation>
    </message>
    <message>
        <source>This match will then stay off the leaderboards.</source>
        <translation>Esta partida ya no entrará en las clasificaciones.</translation>
    </message>
    <message>
        <source>Take the hint</source>
        <translation>Ver la pista</translation>
    </message>
</context>
<context>
    <name>sobremesa::PlayerActions</name>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archivar</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Mover a</translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>Agregar a</translation>
    </message>
    <message>
        <source>Take out of</source>
        <translation>Sacar de</translation>
    </message>
    <message>
        <source>Nobody was moved.</source>
        <translation>No se movió a nadie.</translation>
    </message>
    <message>
        <source>They were not merged.</source>
        <translation>No se unieron.</translation>
    </message>
    <message>
        <source>Are %1 and %2 one person?</source>
        <translation>¿%1 y %2 son la misma persona?</translation>
    </message>
    <message>
        <source>Their results, matches and groups will be joined, and this cannot be undone. Choose the name that stays.</source>
        <translation>Se unirán sus resultados, sus partidas y sus grupos, y no se puede deshacer. Elige el nombre que se queda.</translation>
    </message>
    <message>
        <source>The player cannot be removed.</source>
        <translation>No se puede eliminar a esta persona.</translation>
    </message>
    <message>
        <source>This cannot be undone. With the player go:</source>
        <translation>Esto no se puede deshacer. También se eliminan:</translation>
    </message>
    <message>
        <source>This cannot be undone. With them go:</source>
        <translation>No se puede deshacer. También se eliminan:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln resultado</numerusform>
            <numerusform>%Ln resultados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished match(es)</source>
        <translation>
            <numerusform>%Ln partida sin terminar</numerusform>
            <numerusform>%Ln partidas sin terminar</numerusform>
        </translation>
    </message>
    <message>
        <source>their bests, streaks and unlocked levels</source>
        <translation>sus mejores marcas, sus rachas y sus niveles desbloqueados</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Eliminar a %1?</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln player(s)?</source>
        <translation>
            <numerusform>¿Eliminar a %Ln persona?</numerusform>
            <numerusform>¿Eliminar a %Ln personas?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>sobremesa::PlayerBox</name>
    <message>
        <source>New player…</source>
        <translation>Agregar nombre…</translation>
    </message>
</context>
<context>
    <name>sobremesa::PlayerRecord</name>
    <message>
        <source>Guests keep no record. Choose a player above.</source>
        <translation>Las visitas no tienen historial. Elige un nombre arriba.</translation>
    </message>
    <message>
        <source>Nothing yet. Finish a match, and it will appear here.</source>
        <translation>Todavía no hay nada. Termina una partida y aparecerá aquí.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Bests</source>
        <translation>Mejores marcas</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Latest matches, oldest first (hollow: not won)</source>
        <translation>Últimas partidas, de antigua a reciente (hueco: no ganada)</translation>
    </message>
    <message>
        <source>Nothing to plot yet.</source>
        <translation>Todavía no hay nada que dibujar.</translation>
    </message>
    <message>
        <source>A game of pure chance has no progress to plot.</source>
        <translation>En un juego de puro azar no hay progreso que dibujar.</translation>
    </message>
</context>
<context>
    <name>sobremesa::PlayersPage</name>
    <message>
        <source>Import a class list</source>
        <translation>Importar una lista de clase</translation>
    </message>
    <message>
        <source>Class lists (*.csv *.txt *.tsv)</source>
        <translation>Listas de clase (*.csv *.txt *.tsv)</translation>
    </message>
    <message>
        <source>Export the roster</source>
        <translation>Exportar la lista</translation>
    </message>
    <message>
        <source>Type a name and press Add, or import a class list. Each player keeps their own matches and records.</source>
        <translation>Escribe un nombre y presiona Agregar, o importa una lista de clase. Cada persona conserva sus partidas y sus récords.</translation>
    </message>
    <message>
        <source>No name matches the search.</source>
        <translation>Ningún nombre coincide con la búsqueda.</translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation>Jugando ahora</translation>
    </message>
    <message>
        <source>Choose to play</source>
        <translation>Elegir para jugar</translation>
    </message>
    <message>
        <source>Added.</source>
        <translation>Nombre agregado.</translation>
    </message>
    <message>
        <source>That name is in the roster already.</source>
        <translation>Ese nombre ya está en la lista.</translation>
    </message>
    <message>
        <source>The list was not imported, and nothing has changed.</source>
        <translation>La lista no se importó y no cambió nada.</translation>
    </message>
    <message>
        <source>The roster was not exported.</source>
        <translation>La lista no se exportó.</translation>
    </message>
    <message>
        <source>The roster was saved as “%1”.</source>
        <translation>La lista se guardó como «%1».</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>Leyendo «%1»…</translation>
    </message>
    <message>
        <source>It may lack what is still waiting to be saved.</source>
        <translation>Puede que le falte lo que aún no se guarda.</translation>
    </message>
    <message>
        <source>These are the archived players.</source>
        <translation>Estas son las personas archivadas.</translation>
    </message>
    <message>
        <source>Class lists (*.xlsx *.ods *.csv *.txt *.tsv)</source>
        <translation>Listas de clase (*.xlsx *.ods *.csv *.txt *.tsv)</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) selected.</source>
        <translation>
            <numerusform>%Ln persona seleccionada.</numerusform>
            <numerusform>%Ln personas seleccionadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy a list of names first, and then paste it here.</source>
        <translation>Primero copia una lista de nombres, y luego pégala aquí.</translation>
    </message>
    <message>
        <source>Pasted names</source>
        <translation>Nombres pegados</translation>
    </message>
    <message>
        <source>The import is undone. Anyone who has played since stays.</source>
        <translation>Se deshizo la importación. Quien ya haya jugado se queda.</translation>
    </message>
</context>
<context>
    <name>sobremesa::PreviewModel</name>
    <message>
        <source>New</source>
        <translation>Se agrega</translation>
    </message>
    <message>
        <source>New, not the one in %1</source>
        <translation>Se agrega; no es quien está en %1</translation>
    </message>
    <message>
        <source>Comes out of the archive</source>
        <translation>Deja de estar archivada</translation>
    </message>
    <message>
        <source>Here already; joins the group</source>
        <translation>Ya estaba; entra al grupo</translation>
    </message>
    <message>
        <source>Here already</source>
        <translation>Ya estaba</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Qué pasará</translation>
    </message>
</context>
<context>
    <name>sobremesa::QuitGuard</name>
    <message>
        <source>If you quit now, you lose:</source>
        <translation>Si sales ahora, pierdes:</translation>
    </message>
    <message>
        <source>You can save it all in a file somewhere else, such as a USB stick. Opening that file with Sobremesa later puts everything in its place.</source>
        <translation>Puedes guardarlo todo en un archivo en otro lugar, como una memoria USB. Cuando abras ese archivo con Sobremesa, todo volverá a su lugar.</translation>
    </message>
    <message>
        <source>Not everything has been saved.</source>
        <translation>Hay cosas sin guardar.</translation>
    </message>
    <message>
        <source>Save it somewhere else…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>Salir sin guardar</translation>
    </message>
    <message>
        <source>That file is the database itself. Choose another name.</source>
        <translation>Ese archivo es la propia base de datos. Elige otro nombre.</translation>
    </message>
    <message>
        <source>It could not be saved there either.</source>
        <translation>Tampoco se pudo guardar ahí.</translation>
    </message>
    <message>
        <source>Save somewhere else</source>
        <translation>Guardar en otro lugar</translation>
    </message>
    <message>
        <source>Sobremesa data (*.%1)</source>
        <translation>Datos de Sobremesa (*.%1)</translation>
    </message>
</context>
<context>
    <name>sobremesa::RecordsPage</name>
    <message>
        <source>Finish a match, and you can watch it again from here.</source>
        <translation>Termina una partida y podrás volver a verla desde aquí.</translation>
    </message>
    <message>
        <source>Nobody is here yet. Choose a player, and finish a match in this mode.</source>
        <translation>Aún no hay nadie. Elige quién juega y termina una partida en este modo.</translation>
    </message>
    <message>
        <source>No match fits those choices.</source>
        <translation>No hay partidas con esos filtros.</translation>
    </message>
    <message>
        <source>Class sheet</source>
        <translation>Hoja del grupo</translation>
    </message>
</context>
<context>
    <name>sobremesa::Relay</name>
    <message>
        <source>Place %L1 of %L2</source>
        <translation>Lugar %L1 de %L2</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Perdiste</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>You have no seat in this match.</source>
        <translation>No tienes asiento en esta partida.</translation>
    </message>
</context>
<context>
    <name>sobremesa::ReplayTab</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Going to that moment of the match…</source>
        <translation>Buscando ese momento de la partida…</translation>
    </message>
    <message>
        <source>The match cannot be replayed.</source>
        <translation>No se puede repetir la partida.</translation>
    </message>
</context>
<context>
    <name>sobremesa::Room</name>
    <message>
        <source>You are in!</source>
        <translation>¡Ya entraste!</translation>
    </message>
    <message>
        <source>You have no seat in this match. Stay here for the next one.</source>
        <translation>No tienes asiento en esta partida. Quédate para la siguiente.</translation>
    </message>
    <message>
        <source>Look at the big screen. The match will start here by itself.</source>
        <translation>Mira la pantalla grande. La partida empezará aquí sola.</translation>
    </message>
</context>
<context>
    <name>sobremesa::Roster</name>
    <message>
        <source>“%1” would have two players called %2. Rename or merge them first.</source>
        <translation>En «%1» habría dos personas llamadas %2. Primero renómbralas o únelas.</translation>
    </message>
    <message>
        <source>There is already a group called “%1”.</source>
        <translation>Ya hay un grupo llamado «%1».</translation>
    </message>
</context>
<context>
    <name>sobremesa::ScopeBar</name>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Todos los modos</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Cualquier fecha</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 días</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>Entre dos fechas…</translation>
    </message>
</context>
<context>
    <name>sobremesa::ScoreGrid</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>y %Ln más</numerusform>
            <numerusform>y %Ln más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::SeatPicker</name>
    <message>
        <source>Who plays</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Asiento %1</translation>
    </message>
</context>
<context>
    <name>sobremesa::Server</name>
    <message>
        <source>Port %1 is in use by another program.</source>
        <translation>Otro programa está usando el puerto %1.</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer.</source>
        <translation>%1 no es una dirección de esta computadora.</translation>
    </message>
    <message>
        <source>The system does not let Sobremesa listen on port %1.</source>
        <translation>El sistema no deja que Sobremesa use el puerto %1.</translation>
    </message>
</context>
<context>
    <name>sobremesa::SettingsDialog</name>
    <message>
        <source>Follow the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantánea</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Latin America</source>
        <translation>Latinoamérica</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>España</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
</context>
<context>
    <name>sobremesa::SettingsMenus</name>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>Language · Idioma</source>
        <extracomment>In both languages, so that someone who reads only the other one can find it.</extracomment>
        <translation>Idioma · Language</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Activar el sonido</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Quitar el sonido</translation>
    </message>
    <message>
        <source>Play with &amp;phones…</source>
        <translation>Jugar con celu&amp;lares…</translation>
    </message>
    <message>
        <source>The room is open to phones, with the code %1.</source>
        <translation>La sala está abierta a los celulares, con el código %1.</translation>
    </message>
</context>
<context>
    <name>sobremesa::SetupFrame</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n participante</numerusform>
            <numerusform>%n participantes</numerusform>
        </translation>
    </message>
    <message>
        <source>The next match has the chosen seed %1, so it will stay off the leaderboards.</source>
        <translation>La próxima partida usa la semilla elegida %1, así que no entrará en las clasificaciones.</translation>
    </message>
    <message>
        <source>This needs two phones or more.</source>
        <translation>Se necesitan dos celulares o más.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone in the room: %n phone(s).</source>
        <translation>
            <numerusform>Toda la sala: %n celular.</numerusform>
            <numerusform>Toda la sala: %n celulares.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match cannot be started.</source>
        <translation>No se puede empezar la partida.</translation>
    </message>
</context>
<context>
    <name>sobremesa::StandInButton</name>
    <message>
        <source>Let the computer play for someone</source>
        <translation>Que la computadora juegue por alguien</translation>
    </message>
    <message>
        <source>A seat that the computer plays stays off the leaderboards.</source>
        <translation>Si juega la computadora, ese asiento no entra en las clasificaciones.</translation>
    </message>
    <message>
        <source>The computer plays this round</source>
        <translation>La computadora juega esta ronda</translation>
    </message>
    <message>
        <source>The computer plays from now on</source>
        <translation>La computadora juega de ahora en adelante</translation>
    </message>
    <message>
        <source>Take the seat back</source>
        <translation>Recuperar el asiento</translation>
    </message>
</context>
<context>
    <name>sobremesa::StorageNotice</name>
    <message>
        <source>You can play, but nothing is being saved.</source>
        <translation>Puedes jugar, pero no se está guardando nada.</translation>
    </message>
    <message>
        <source>The database was damaged, and has been set aside as “%1”.</source>
        <translation>La base de datos estaba dañada y se apartó como «%1».</translation>
    </message>
    <message>
        <source>The backup of %1 can bring back the players and their records.</source>
        <translation>La copia de seguridad del %1 puede recuperar los jugadores y sus récords.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Recuperar la copia</translation>
    </message>
    <message>
        <source>The backup cannot be restored.</source>
        <translation>No se puede recuperar la copia de seguridad.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>Bringing the data back. You can play meanwhile.</source>
        <translation>Recuperando los datos. Mientras tanto, puedes jugar.</translation>
    </message>
    <message>
        <source>The database had gone from its folder.</source>
        <translation>La base de datos había desaparecido de su carpeta.</translation>
    </message>
    <message>
        <source>There is no backup, but what can still be read in the damaged database can be brought back.</source>
        <translation>No hay copia de seguridad, pero se puede recuperar lo que aún es legible en la base de datos dañada.</translation>
    </message>
    <message>
        <source>Whatever has been played since is kept too.</source>
        <translation>Lo que se haya jugado desde entonces también se conserva.</translation>
    </message>
    <message>
        <source>The data is back in its place.</source>
        <translation>Los datos ya están en su lugar.</translation>
    </message>
    <message>
        <source>Keep this window open, and everything will be saved as soon as it can be.</source>
        <translation>Deja la ventana abierta y todo se guardará en cuanto sea posible.</translation>
    </message>
    <message>
        <source>The settings are not being saved.</source>
        <translation>Los ajustes no se están guardando.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Recuperarlo</translation>
    </message>
    <message>
        <source>The answer cannot be saved.</source>
        <translation>No se puede guardar la respuesta.</translation>
    </message>
    <message>
        <source>The data was not added, and nothing has changed.</source>
        <translation>No se agregaron los datos y no cambió nada.</translation>
    </message>
    <message>
        <source>Add the data in “%1”?</source>
        <translation>¿Agregar los datos de «%1»?</translation>
    </message>
    <message>
        <source>Its players, results and unfinished matches join those that are here. Nothing is added twice.</source>
        <translation>Sus jugadores, resultados y partidas sin terminar se suman a los que ya hay. Nada se agrega dos veces.</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Agregarlos</translation>
    </message>
    <message>
        <source>The database has lost some of its data.</source>
        <translation>La base de datos perdió parte de su contenido.</translation>
    </message>
</context>
<context>
    <name>sobremesa::minesquad::CodeButton</name>
    <message>
        <source>Copied: %1</source>
        <translation>Copiado: %1</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Copiar %1</translation>
    </message>
    <message>
        <source>With this code, a friend can play this very field.</source>
        <translation>Con este código, otra persona puede jugar este mismo campo.</translation>
    </message>
</context>
<context>
    <name>sobremesa::minesquad::Curtain</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Level %L1: %2</source>
        <translation>Nivel %L1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) to mark.</source>
        <translation>
            <numerusform>Hay %Ln mina por marcar.</numerusform>
            <numerusform>Hay %Ln minas por marcar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Move out</source>
        <translation>¡En marcha!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s)</source>
        <translation>
            <numerusform>%Ln vida</numerusform>
            <numerusform>%Ln vidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::minesquad::Finale</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Mines disarmed</source>
        <translation>Minas desactivadas</translation>
    </message>
    <message>
        <source>Craters</source>
        <translation>Cráteres</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln medal(s)</source>
        <translation>
            <numerusform>%Ln medalla</numerusform>
            <numerusform>%Ln medallas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::minesquad::KeySettings</name>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Presiona la tecla nueva, o Esc para dejar la anterior.</translation>
    </message>
    <message>
        <source>Choose a key to change it.</source>
        <translation>Elige una tecla para cambiarla.</translation>
    </message>
</context>
<context>
    <name>sobremesa::minesquad::MineSquadPage</name>
    <message>
        <source>A new record!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>One hint takes the rest of this campaign off the high scores: this level, and every level after it.</source>
        <translation>Con una sola pista, el resto de esta campaña queda fuera de los récords: este nivel y todos los que siguen.</translation>
    </message>
    <message>
        <source>Got it (%1)</source>
        <translation>Entendido (%1)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>sobremesa::minesquad::PadSettings</name>
    <message>
        <source>Press the new button, or a direction to keep the old one.</source>
        <translation>Presiona el botón nuevo, o una dirección para dejar el anterior.</translation>
    </message>
    <message>
        <source>The stick and the cross walk. Choose a button to change it.</source>
        <translation>Con la palanca y la cruceta se camina. Elige un botón para cambiarlo.</translation>
    </message>
    <message>
        <source>Gamepads need the SDL 2 library, which is not on this computer.</source>
        <translation>Los controles necesitan la biblioteca SDL 2, que no está en esta computadora.</translation>
    </message>
    <message>
        <source>Plug in a gamepad, at any time.</source>
        <translation>Conecta un control cuando quieras.</translation>
    </message>
</context>
<context>
    <name>sobremesa::minesquad::Scoreboard</name>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Beacons</source>
        <translation>Balizas</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>Balas</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grado</translation>
    </message>
    <message>
        <source>Record!</source>
        <translation>¡Récord!</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
</context>
<context>
    <name>sobremesa::minesquad::SetupView</name>
    <message>
        <source>Veteran sergeant. A mine costs him 4 energy, not 7, and he carries 2 more beacons.</source>
        <translation>Sargento veterano. Una mina le cuesta 4 de energía, no 7, y lleva 2 balizas más.</translation>
    </message>
    <message>
        <source>Non-commissioned officer. She scouts two steps ahead, and her minimap shows enemies and pick-ups.</source>
        <translation>Suboficial. Explora dos pasos adelante, y su minimapa muestra enemigos y objetos.</translation>
    </message>
    <message>
        <source>Level %L1: %2, with a medal</source>
        <translation>Nivel %L1: %2, con medalla</translation>
    </message>
    <message>
        <source>Level %L1: %2</source>
        <translation>Nivel %L1: %2</translation>
    </message>
    <message>
        <source>Clear level %L1 to reach it.</source>
        <translation>Despeja el nivel %L1 para llegar aquí.</translation>
    </message>
    <message>
        <source>You see the numbers all around you.</source>
        <translation>Ves los números a tu alrededor.</translation>
    </message>
    <message>
        <source>You see only the number under your feet.</source>
        <translation>Solo ves el número que pisas.</translation>
    </message>
    <message>
        <source>Energy: %L1</source>
        <translation>Energía: %L1</translation>
    </message>
    <message>
        <source>A new campaign: nine levels on three fronts.</source>
        <translation>Una campaña nueva: nueve niveles en tres frentes.</translation>
    </message>
    <message numerus="yes">
        <source>Your campaign goes on from here with %Ln point(s).</source>
        <translation>
            <numerusform>Tu campaña sigue desde aquí con %Ln punto.</numerusform>
            <numerusform>Tu campaña sigue desde aquí con %Ln puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You start with no points. High scores are for campaigns begun at level 1.</source>
        <translation>Empiezas sin puntos. El mejor puntaje es para campañas iniciadas en el nivel 1.</translation>
    </message>
    <message>
        <source>That is no field’s code. Check each sign, or empty the box.</source>
        <translation>Ese no es el código de ningún campo. Revisa cada carácter, o bórralo.</translation>
    </message>
    <message>
        <source>Best on this field: %1</source>
        <translation>Lo mejor en este campo: %1</translation>
    </message>
    <message numerus="yes">
        <source>Continue your campaign: level %L1, %Ln point(s)</source>
        <translation>
            <numerusform>Continuar tu campaña: nivel %L1, %Ln punto</numerusform>
            <numerusform>Continuar tu campaña: nivel %L1, %Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Non-commissioned officer. Her minimap shows enemies and pick-ups.</source>
        <translation>Suboficial. Su minimapa muestra enemigos y objetos.</translation>
    </message>
    <message>
        <source>Grade %L1</source>
        <translation>Grado %L1</translation>
    </message>
    <message>
        <source>Energy: %L1, faster enemies</source>
        <translation>Energía: %L1, enemigos veloces</translation>
    </message>
    <message>
        <source>A code has nine letters and digits. This one is not whole yet, or has a slip.</source>
        <translation>Un código tiene nueve letras y cifras. Este aún no está completo, o tiene un error.</translation>
    </message>
    <message>
        <source>You have been on this field already, so another try stays off the boards.</source>
        <translation>Ya estuviste en este campo, así que otro intento no cuenta para las clasificaciones.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s), the same for everyone today. Your first try counts.</source>
        <translation>
            <numerusform>%Ln mina, igual para todos hoy. Cuenta tu primer intento.</numerusform>
            <numerusform>%Ln minas, las mismas para todos hoy. Cuenta tu primer intento.</numerusform>
        </translation>
    </message>
    <message>
        <source>The very field of that code.</source>
        <translation>El campo exacto de ese código.</translation>
    </message>
    <message>
        <source>A new field, with a code to give to a friend.</source>
        <translation>Un campo nuevo, con un código para compartir.</translation>
    </message>
</context>
<context>
    <name>sobremesa::minesquad::Summary</name>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Nueva campaña</translation>
    </message>
    <message>
        <source>Level lost</source>
        <translation>Nivel perdido</translation>
    </message>
    <message>
        <source>You ran out of energy.</source>
        <translation>Te quedaste sin energía.</translation>
    </message>
    <message>
        <source>Too few beacons are left for the mines, even with every pack.</source>
        <translation>No quedan balizas para tantas minas, ni con todos los paquetes.</translation>
    </message>
    <message>
        <source>The squad was called back after six hours.</source>
        <translation>El escuadrón recibió la orden de volver tras seis horas.</translation>
    </message>
    <message>
        <source>Campaign won!</source>
        <translation>¡Campaña ganada!</translation>
    </message>
    <message>
        <source>The last mine is marked, and the village comes home. From the desert to the snow, the roads are safe again.</source>
        <translation>La última mina está marcada, y la aldea vuelve a casa. Del desierto a la nieve, los caminos son seguros otra vez.</translation>
    </message>
    <message>
        <source>Flawless!</source>
        <translation>¡Impecable!</translation>
    </message>
    <message>
        <source>Every mine marked, and not one crater. You have earned a medal.</source>
        <translation>Todas las minas marcadas, y ni un cráter. Te ganaste una medalla.</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>Nivel despejado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) disarmed</source>
        <translation>
            <numerusform>%Ln mina desactivada</numerusform>
            <numerusform>%Ln minas desactivadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation>Tiempo (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>See the day’s board</source>
        <translation>Ver los puntos de hoy</translation>
    </message>
    <message>
        <source>Another field</source>
        <translation>Otro campo</translation>
    </message>
    <message>
        <source>See the field</source>
        <translation>Ver el campo</translation>
    </message>
    <message>
        <source>Field cleared</source>
        <translation>Campo despejado</translation>
    </message>
    <message>
        <source>The way is open.</source>
        <translation>El camino está abierto.</translation>
    </message>
    <message>
        <source>The way is open. Step on no mine to earn a medal.</source>
        <translation>El camino está abierto. Para ganar una medalla, no pises ninguna mina.</translation>
    </message>
</context>
<context>
    <name>sobremesa::minesquad::Wording</name>
    <message>
        <source>Minesweeper on foot and under fire.</source>
        <translation>Buscaminas a pie y bajo fuego.</translation>
    </message>
    <message>
        <source>1 player</source>
        <translation>1 persona</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Mejor puntaje</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Nivel %L1</translation>
    </message>
    <message>
        <source>El Alamein</source>
        <translation>El Alamein</translation>
    </message>
    <message>
        <source>Battle of El Alamein: the Allied offensive</source>
        <translation>Batalla de El Alamein: la ofensiva aliada</translation>
    </message>
    <message>
        <source>Egypt, October 1942</source>
        <translation>Egipto, octubre de 1942</translation>
    </message>
    <message>
        <source>Crossing a cactus costs 1 energy.</source>
        <translation>Cruzar un cactus cuesta 1 de energía.</translation>
    </message>
    <message>
        <source>D-Day</source>
        <translation>Día D</translation>
    </message>
    <message>
        <source>D-Day invasion: the Allied landing</source>
        <translation>Invasión del Día D: el desembarco aliado</translation>
    </message>
    <message>
        <source>Normandy, June 1944</source>
        <translation>Normandía, junio de 1944</translation>
    </message>
    <message>
        <source>Crossing an anti-tank barrier costs 1 energy.</source>
        <translation>Cruzar una barrera antitanque cuesta 1 de energía.</translation>
    </message>
    <message>
        <source>The Ardennes</source>
        <translation>Las Ardenas</translation>
    </message>
    <message>
        <source>Battle of the Ardennes: the German winter offensive</source>
        <translation>Batalla de las Ardenas: la ofensiva alemana de invierno</translation>
    </message>
    <message>
        <source>Belgium, January 1945</source>
        <translation>Bélgica, enero de 1945</translation>
    </message>
    <message>
        <source>Crossing a half-buried trap costs 1 energy.</source>
        <translation>Cruzar un cepo cuesta 1 de energía.</translation>
    </message>
    <message>
        <source>The oasis</source>
        <translation>El oasis</translation>
    </message>
    <message>
        <source>The convoy needs water. Clear the open sand around the pool.</source>
        <translation>El convoy necesita agua. Despeja el arenal que rodea la laguna.</translation>
    </message>
    <message>
        <source>The wadi</source>
        <translation>El uadi</translation>
    </message>
    <message>
        <source>A dry river bed winds north between cliffs. Open it for the tanks.</source>
        <translation>Un cauce seco serpentea hacia el norte entre riscos. Ábrelo para los tanques.</translation>
    </message>
    <message>
        <source>The ruins</source>
        <translation>Las ruinas</translation>
    </message>
    <message>
        <source>Broken walls divide the old temple. Clear it court by court.</source>
        <translation>Los muros caídos dividen el viejo templo. Despéjalo patio por patio.</translation>
    </message>
    <message>
        <source>The surf</source>
        <translation>La orilla</translation>
    </message>
    <message>
        <source>There is no cover from the landing craft to the dunes. Mind the shells.</source>
        <translation>No hay refugio entre las lanchas y las dunas. Cuidado con los proyectiles.</translation>
    </message>
    <message>
        <source>The sea wall</source>
        <translation>El malecón</translation>
    </message>
    <message>
        <source>Three gaps lead through the wall and up into the town.</source>
        <translation>Tres brechas cruzan el muro y suben al pueblo.</translation>
    </message>
    <message>
        <source>The bunkers</source>
        <translation>Los búnkeres</translation>
    </message>
    <message>
        <source>Pass between the bunkers, and clear the hedged fields behind them.</source>
        <translation>Pasa entre los búnkeres y despeja los prados con setos que hay detrás.</translation>
    </message>
    <message>
        <source>Forest tracks</source>
        <translation>Sendas del bosque</translation>
    </message>
    <message>
        <source>The tracks circle four stands of pines. Use them to shake off the patrols.</source>
        <translation>Las sendas rodean cuatro pinares. Úsalas para despistar a las patrullas.</translation>
    </message>
    <message>
        <source>The frozen river</source>
        <translation>El río helado</translation>
    </message>
    <message>
        <source>The ice bears your weight, and so it bears mines. Clear both banks.</source>
        <translation>El hielo aguanta tu peso, y también el de las minas. Despeja las dos riberas.</translation>
    </message>
    <message>
        <source>The last village</source>
        <translation>La última aldea</translation>
    </message>
    <message>
        <source>Beyond the pass, people are waiting to go home. Finish the job.</source>
        <translation>Al otro lado del paso, la gente espera para volver a casa. Termina el trabajo.</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>Escorpión</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Brown soldier</source>
        <translation>Soldado marrón</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Proyectil</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Cangrejo</translation>
    </message>
    <message>
        <source>Grey soldier</source>
        <translation>Soldado gris</translation>
    </message>
    <message>
        <source>Skier</source>
        <translation>Esquiador</translation>
    </message>
    <message>
        <source>Wild boar</source>
        <translation>Jabalí</translation>
    </message>
    <message>
        <source>White soldier</source>
        <translation>Soldado blanco</translation>
    </message>
    <message>
        <source>Moves in a line</source>
        <translation>Va en línea</translation>
    </message>
    <message>
        <source>Moves at random</source>
        <translation>Se mueve al azar</translation>
    </message>
    <message>
        <source>Chases you</source>
        <translation>Te persigue</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Exploración</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Calma</translation>
    </message>
    <message>
        <source>Best field</source>
        <translation>Mejor campo</translation>
    </message>
    <message>
        <source>Grade %L1</source>
        <translation>Grado %L1</translation>
    </message>
    <message>
        <source>Field of the day</source>
        <translation>Campo del día</translation>
    </message>
    <message>
        <source>Free field</source>
        <translation>Campo libre</translation>
    </message>
    <message>
        <source>earlier rules</source>
        <translation>reglas anteriores</translation>
    </message>
    <message>
        <source>Grade 1: one number at a time is enough.</source>
        <translation>Grado 1: basta mirar los números uno por uno.</translation>
    </message>
    <message>
        <source>Grade 2: you will have to compare two numbers.</source>
        <translation>Grado 2: tendrás que comparar dos números.</translation>
    </message>
    <message>
        <source>Grade 3: some steps take three numbers or more.</source>
        <translation>Grado 3: algunos pasos requieren tres números o más.</translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::BoardPage</name>
    <message>
        <source>Ledger</source>
        <translation>Libro de cuentas</translation>
    </message>
    <message>
        <source>%1 went bankrupt in round %2.</source>
        <translation>%1 quebró en la ronda %2.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody went bankrupt in %Ln round(s).</source>
        <translation>
            <numerusform>Nadie quebró en %Ln ronda.</numerusform>
            <numerusform>Nadie quebró en %Ln rondas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::BoardView</name>
    <message>
        <source>Bankrupt</source>
        <translation>Quiebra</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>Round %L1 of %L2</source>
        <translation>Ronda %L1 de %L2</translation>
    </message>
    <message>
        <source>Charges ×%L1</source>
        <translation>Cobros ×%L1</translation>
    </message>
    <message>
        <source>The match is over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Round limit</source>
        <translation>Límite de rondas</translation>
    </message>
    <message>
        <source>Turn: %1</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>Square %1: %2.</source>
        <translation>Casilla %1: %2.</translation>
    </message>
    <message>
        <source>It belongs to %1.</source>
        <translation>Es de %1.</translation>
    </message>
    <message>
        <source>Here: %1.</source>
        <translation>Aquí: %1.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>%1: %2, on square %3.</source>
        <translation>%1: %2, en la casilla %3.</translation>
    </message>
    <message>
        <source>Charges ×%L1, and ×%L2 next round!</source>
        <translation>¡Cobros ×%L1, y ×%L2 en la próxima ronda!</translation>
    </message>
    <message>
        <source>Charges ×%L1, and ×%L2 in round %L3</source>
        <translation>Cobros ×%L1, y ×%L2 en la ronda %L3</translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::CheckerPage</name>
    <message>
        <source>Check ledgers</source>
        <translation>Revisar libros de cuentas</translation>
    </message>
    <message>
        <source>Ledgers (*.csv *.tsv *.txt *.xlsx *.ods)</source>
        <translation>Libros de cuentas (*.csv *.tsv *.txt *.xlsx *.ods)</translation>
    </message>
    <message>
        <source>Drop the ledgers here, or a folder that holds them.

Each is a CSV file or a workbook of any length, with a row for every turn and headings in Spanish or English.</source>
        <translation>Suelta aquí los libros de cuentas, o la carpeta que los contiene.

Cada uno es un archivo CSV o una hoja de cálculo de cualquier largo, con una fila por turno y encabezados en español o en inglés.</translation>
    </message>
    <message>
        <source>The ledgers cannot be checked.</source>
        <translation>No se pueden revisar los libros.</translation>
    </message>
    <message>
        <source>Checking the ledgers…</source>
        <translation>Revisando los libros…</translation>
    </message>
    <message>
        <source>No ledgers yet</source>
        <translation>Aún no hay libros</translation>
    </message>
    <message>
        <source>Ledgers: %L1. Correct: %L2. Wrong: %L3.</source>
        <translation>Libros: %L1. Correctos: %L2. Incorrectos: %L3.</translation>
    </message>
    <message>
        <source>With no verdict: %L1.</source>
        <translation>Sin veredicto: %L1.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Likely cause</source>
        <translation>Causa probable</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>These verdicts are for other rules. Check again.</source>
        <translation>Estos veredictos son de otras reglas. Vuelve a revisar.</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>Exportar la tabla</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx);;CSV (*.csv)</source>
        <translation>Libros de cálculo (*.xlsx);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>monopolio-verdicts.xlsx</source>
        <translation>monopolio-veredictos.xlsx</translation>
    </message>
    <message>
        <source>The table cannot be exported.</source>
        <translation>No se puede exportar la tabla.</translation>
    </message>
    <message>
        <source>The checker</source>
        <comment>a heading of the help</comment>
        <translation>El corrector</translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::ExhibitView</name>
    <message>
        <source>The board shows line %1 as it should have been.</source>
        <translation>El tablero muestra la línea %1 tal como debió ser.</translation>
    </message>
    <message>
        <source>The board shows the last turn, on line %1.</source>
        <translation>El tablero muestra el último turno, el de la línea %1.</translation>
    </message>
    <message>
        <source>From here</source>
        <translation>Sale</translation>
    </message>
    <message>
        <source>To here</source>
        <translation>Llega</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Aquí no</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>Debe ser</translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::HeatMap</name>
    <message>
        <source>Where the tokens land</source>
        <translation>Dónde caen las fichas</translation>
    </message>
    <message>
        <source>Square %1: %2.</source>
        <translation>Casilla %1: %2.</translation>
    </message>
    <message>
        <source>Landings: %L1 (%2)</source>
        <translation>Caídas: %L1 (%2)</translation>
    </message>
    <message>
        <source>Share of all turns (%)</source>
        <translation>Parte de todos los turnos (%)</translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::Laboratory</name>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>“Seed” must be empty, or a whole number from 0 to %1.</source>
        <translation>«Semilla» debe quedar vacía o ser un número entero de 0 a %1.</translation>
    </message>
    <message numerus="yes">
        <source>About %Ln day(s) left</source>
        <translation>
            <numerusform>Falta cerca de %Ln día</numerusform>
            <numerusform>Faltan unos %Ln días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n hour(s) left</source>
        <translation>
            <numerusform>Falta cerca de %n hora</numerusform>
            <numerusform>Faltan unas %n horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s) left</source>
        <translation>
            <numerusform>Falta cerca de %n minuto</numerusform>
            <numerusform>Faltan unos %n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n second(s) left</source>
        <translation>
            <numerusform>Falta cerca de %n segundo</numerusform>
            <numerusform>Faltan unos %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Empezando…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Simulación cancelada.</translation>
    </message>
    <message>
        <source>Done in %L1 s.</source>
        <translation>Terminó en %L1 s.</translation>
    </message>
    <message>
        <source>One game is luck. Many games show what the rules really do.</source>
        <translation>Una partida es suerte. Muchas muestran lo que de verdad hacen las reglas.</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>The file cannot be exported.</source>
        <translation>No se puede exportar el archivo.</translation>
    </message>
    <message>
        <source>monopolio-figures.csv</source>
        <translation>monopolio-cifras.csv</translation>
    </message>
    <message>
        <source>Kept. Now change the rules, and run again.</source>
        <translation>Guardada. Ahora cambia las reglas y vuelve a simular.</translation>
    </message>
    <message>
        <source>Kept run: %1</source>
        <translation>Simulación guardada: %1</translation>
    </message>
    <message>
        <source>The laboratory</source>
        <comment>a heading of the help</comment>
        <translation>El laboratorio</translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::LimitPanel</name>
    <message numerus="yes">
        <source>%Ln round(s), and nobody is bankrupt</source>
        <translation>
            <numerusform>%Ln ronda, y nadie quebró</numerusform>
            <numerusform>%Ln rondas, y nadie quebró</numerusform>
        </translation>
    </message>
    <message>
        <source>Salaries keep bringing new money, and rents only pass it around.</source>
        <translation>Los sueldos no dejan de traer dinero nuevo, y las rentas solo lo cambian de manos.</translation>
    </message>
    <message>
        <source>The charges have not yet emptied anyone’s purse.</source>
        <translation>Los cobros aún no le han vaciado el bolsillo a nadie.</translation>
    </message>
    <message numerus="yes">
        <source>Play %n more round(s)</source>
        <translation>
            <numerusform>Jugar %n ronda más</numerusform>
            <numerusform>Jugar %n rondas más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::NegociosPage</name>
    <message>
        <source>H</source>
        <comment>key: hint</comment>
        <translation>P</translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::PlotCard</name>
    <message>
        <source>Save as a picture</source>
        <translation>Guardar como imagen</translation>
    </message>
    <message>
        <source>Back to all the plots</source>
        <translation>Volver a todas las gráficas</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::RouteCard</name>
    <message>
        <source>Bankrupt</source>
        <translation>Quiebra</translation>
    </message>
    <message>
        <source>No charge</source>
        <translation>Sin cobro</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Comprar</translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::RoutePanel</name>
    <message>
        <source>%1, choose on your phone</source>
        <translation>%1, elige en tu celular</translation>
    </message>
    <message>
        <source>%1, choose two dice</source>
        <translation>%1, elige dos dados</translation>
    </message>
    <message>
        <source>%1 is choosing</source>
        <translation>%1 está eligiendo</translation>
    </message>
    <message>
        <source>Key %1: %2</source>
        <translation>Tecla %1: %2</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>Esperando…</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Adelantar</translation>
    </message>
    <message>
        <source>Choose a way</source>
        <translation>Elige un camino</translation>
    </message>
    <message>
        <source>Choose two dice</source>
        <translation>Elige dos dados</translation>
    </message>
    <message>
        <source>You have %1.</source>
        <translation>Tienes %1.</translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::RulesPicker</name>
    <message>
        <source>Rent and Chance double every 4 rounds. Someone goes bankrupt after about 20.</source>
        <translation>La renta y la Casualidad se duplican cada 4 rondas. Alguien quiebra después de unas 20.</translation>
    </message>
    <message>
        <source>The rules as first written. In practice nobody goes bankrupt, so after 30 rounds there is a stop.</source>
        <translation>Las reglas tal como nacieron. En la práctica nadie quiebra, así que a las 30 rondas se hace una pausa.</translation>
    </message>
    <message>
        <source>A decision in every turn: throw three dice, choose two, buy, build, and keep the most cash.</source>
        <translation>Una decisión en cada turno: tira tres dados, elige dos, compra, construye y quédate con más dinero.</translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::SeatTable</name>
    <message>
        <source>Bankrupt</source>
        <translation>Quiebra</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Ends with</source>
        <translation>Acaba con</translation>
    </message>
    <message>
        <source>%1: bankrupt %2, wins %3, mean balance %4</source>
        <translation>%1: quiebra %2, gana %3, saldo medio %4</translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::SetupView</name>
    <message>
        <source>Computer</source>
        <translation>Computadora</translation>
    </message>
    <message>
        <source>Under inflation, whoever moves first goes bankrupt more often.</source>
        <translation>Con inflación, quien tira primero quiebra más seguido.</translation>
    </message>
    <message>
        <source>Whoever moves first has the first pick of the places.</source>
        <translation>Quien mueve primero elige antes las propiedades.</translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::ThrowPanel</name>
    <message>
        <source>Throw on your phone</source>
        <translation>Tira en tu celular</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Tirar los dados</translation>
    </message>
</context>
<context>
    <name>sobremesa::muertos::Board</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Guess %1: not made yet</source>
        <translation>Intento %1: aún sin hacer</translation>
    </message>
    <message>
        <source>Guess %1: %2. %3</source>
        <translation>Intento %1: %2. %3</translation>
    </message>
    <message>
        <source>Should be %1</source>
        <translation>Debería ser: %1</translation>
    </message>
    <message>
        <source>How many dead and wounded?</source>
        <translation>¿Cuántos muertos y heridos?</translation>
    </message>
    <message>
        <source>Repeated digit</source>
        <translation>Cifra repetida</translation>
    </message>
</context>
<context>
    <name>sobremesa::muertos::CoachPanel</name>
    <message numerus="yes">
        <source>secret(s) still possible</source>
        <translation>
            <numerusform>secreto aún posible</numerusform>
            <numerusform>secretos aún posibles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 repeats a digit: it would cost a life, and give no counts.</source>
        <translation>%1 repite una cifra: costaría una vida y no daría cuentas.</translation>
    </message>
    <message>
        <source>%1 could be the secret.</source>
        <translation>%1 podría ser el secreto.</translation>
    </message>
    <message>
        <source>%1 cannot be the secret. If it were, guess %2 (%3) would have got: %4.</source>
        <translation>%1 no puede ser el secreto. Si lo fuera, el intento %2 (%3) habría dado: %4.</translation>
    </message>
</context>
<context>
    <name>sobremesa::muertos::ContestBoard</name>
    <message>
        <source>Total: %L1</source>
        <translation>Total: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Found in %n!</source>
        <translation>
            <numerusform>¡En %n intento!</numerusform>
            <numerusform>¡En %n intentos!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::muertos::ContestPage</name>
    <message>
        <source>End the round now?</source>
        <translation>¿Terminar ya la ronda?</translation>
    </message>
    <message>
        <source>Whoever has not found their secret pays 9.</source>
        <translation>Quien no haya encontrado su secreto suma 9.</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Terminar la ronda</translation>
    </message>
    <message>
        <source>Round %L1 of %L2</source>
        <translation>Ronda %L1 de %L2</translation>
    </message>
    <message>
        <source>After round %L1 of %L2</source>
        <translation>Tras la ronda %L1 de %L2</translation>
    </message>
    <message>
        <source>Finished: %L1 of %L2</source>
        <translation>Terminaron: %L1 de %L2</translation>
    </message>
    <message>
        <source>The lowest total wins.</source>
        <translation>Gana el total más bajo.</translation>
    </message>
    <message>
        <source>Total: %L1</source>
        <translation>Total: %L1</translation>
    </message>
</context>
<context>
    <name>sobremesa::muertos::MuertosPage</name>
    <message>
        <source>Think of four different digits</source>
        <translation>Piensa en cuatro cifras distintas</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n empate</numerusform>
            <numerusform>%n empates</numerusform>
        </translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>%1 tried %2: %3.</source>
        <translation>%1 probó %2: %3.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>The secret was</source>
        <translation>El secreto era</translation>
    </message>
</context>
<context>
    <name>sobremesa::muertos::Remarks</name>
    <message>
        <source>the first guess</source>
        <translation>primer intento</translation>
    </message>
    <message>
        <source>the second guess</source>
        <translation>segundo intento</translation>
    </message>
    <message>
        <source>the third guess</source>
        <translation>tercer intento</translation>
    </message>
    <message>
        <source>the fourth guess</source>
        <translation>cuarto intento</translation>
    </message>
    <message>
        <source>the fifth guess</source>
        <translation>quinto intento</translation>
    </message>
    <message>
        <source>the sixth guess</source>
        <translation>sexto intento</translation>
    </message>
    <message>
        <source>guess %L1</source>
        <translation>intento %L1</translation>
    </message>
    <message>
        <source>That was it!</source>
        <translation>¡Ese era!</translation>
    </message>
    <message>
        <source>This could not be the secret, because it repeats a digit.</source>
        <translation>Este no podía ser el secreto, porque repite una cifra.</translation>
    </message>
    <message>
        <source>This is %1 again, so it told nothing new.</source>
        <translation>Es igual al %1, así que no dijo nada nuevo.</translation>
    </message>
    <message>
        <source>This could not be the secret, because of %1: if it were, %2 would have got “%3”.</source>
        <translation>Este no podía ser el secreto, por lo que dijo el %1: si lo fuera, el %2 habría dado «%3».</translation>
    </message>
    <message>
        <source>At the start, any number is as good as another.</source>
        <translation>Al principio, cualquier número sirve igual.</translation>
    </message>
    <message>
        <source>Good guess: it fitted every clue. After it, only one number could be the secret.</source>
        <translation>Buen intento: encajaba con todas las pistas. Después de este, ya solo quedaba un número posible.</translation>
    </message>
    <message>
        <source>Good guess: it fitted every clue.</source>
        <translation>Buen intento: encajaba con todas las pistas.</translation>
    </message>
    <message>
        <source>A digit is repeated.</source>
        <translation>Hay una cifra repetida.</translation>
    </message>
    <message>
        <source>You have tried that one already.</source>
        <translation>Ya probaste ese número.</translation>
    </message>
</context>
<context>
    <name>sobremesa::muertos::ReviewView</name>
    <message>
        <source>Guess</source>
        <translation>Intento</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Secrets
before</source>
        <translation>Secretos
antes</translation>
    </message>
    <message>
        <source>Secrets
after</source>
        <translation>Secretos
después</translation>
    </message>
    <message>
        <source>Solver&apos;s
guess</source>
        <translation>Intento
sugerido</translation>
    </message>
    <message>
        <source>It would
leave</source>
        <translation>Habría
dejado</translation>
    </message>
    <message>
        <source>After the guess made</source>
        <translation>Tras el intento hecho</translation>
    </message>
    <message>
        <source>After the solver&apos;s guess</source>
        <translation>Tras el intento sugerido</translation>
    </message>
    <message>
        <source>Secrets still possible</source>
        <translation>Secretos aún posibles</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Secrets (logarithmic scale)</source>
        <translation>Secretos (escala logarítmica)</translation>
    </message>
    <message>
        <source>Guess %L1 · %2</source>
        <translation>Intento %L1 · %2</translation>
    </message>
</context>
<context>
    <name>sobremesa::muertos::ScratchPad</name>
    <message>
        <source>%1 in every place: struck out</source>
        <translation>%1 en todos los lugares: tachado</translation>
    </message>
    <message>
        <source>%1 in every place</source>
        <translation>%1 en todos los lugares</translation>
    </message>
    <message>
        <source>%1 in place %2</source>
        <translation>%1 en el lugar %2</translation>
    </message>
    <message>
        <source>%1 in place %2: struck out</source>
        <translation>%1 en el lugar %2: tachado</translation>
    </message>
    <message>
        <source>%1 in place %2: pinned</source>
        <translation>%1 en el lugar %2: fijado</translation>
    </message>
</context>
<context>
    <name>sobremesa::muertos::SetupView</name>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>We choose each other&apos;s secret</source>
        <translation>Cada quien elige el secreto de su rival</translation>
    </message>
    <message>
        <source>I choose the number that it must find</source>
        <translation>Yo elijo el número que debe descubrir</translation>
    </message>
    <message>
        <source>You have begun it already, and only that first try counts.</source>
        <translation>Ya lo empezaste, y solo cuenta esa primera partida.</translation>
    </message>
    <message>
        <source>Everyone on a phone, each with a secret of their own. The fewest guesses in all wins.</source>
        <translation>Todos en su celular, cada quien con su propio secreto. Gana quien sume menos intentos.</translation>
    </message>
</context>
<context>
    <name>sobremesa::muertos::TallyView</name>
    <message>
        <source>Guesses</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Finish a match to begin your histogram.</source>
        <translation>Termina una partida para empezar tu histograma.</translation>
    </message>
    <message>
        <source>Histogram of guesses</source>
        <translation>Histograma de intentos</translation>
    </message>
    <message>
        <source>Won: %L1 of %L2
Streak: %L3 · Best streak: %L4</source>
        <translation>Ganadas: %L1 de %L2
Racha: %L3 · Mejor racha: %L4</translation>
    </message>
</context>
<context>
    <name>sobremesa::muertos::TurnPanel</name>
    <message>
        <source>Secret for your rival</source>
        <translation>Secreto para tu rival</translation>
    </message>
    <message>
        <source>Dead, then wounded</source>
        <translation>Muertos y luego heridos</translation>
    </message>
    <message>
        <source>Your number</source>
        <translation>Tu número</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Tu intento</translation>
    </message>
    <message>
        <source>That was not my number</source>
        <translation>Ese no era mi número</translation>
    </message>
    <message>
        <source>Change my last answer</source>
        <translation>Cambiar mi última respuesta</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>La computadora está pensando…</translation>
    </message>
    <message>
        <source>%1, type the secret that your rival must find.</source>
        <translation>%1, escribe el secreto que tu rival debe descubrir.</translation>
    </message>
    <message>
        <source>Is it %1? Type how many are dead, then how many are wounded.</source>
        <translation>¿Es %1? Escribe cuántos muertos hay y luego cuántos heridos.</translation>
    </message>
    <message>
        <source>Those answers contradict each other. What was your number?</source>
        <translation>Esas respuestas se contradicen. ¿Cuál era tu número?</translation>
    </message>
    <message>
        <source>For your number, answer %1 should be: %2.</source>
        <translation>Con tu número, la respuesta %1 debería ser: %2.</translation>
    </message>
    <message>
        <source>%1, your rival has it. One last guess to draw!</source>
        <translation>%1, tu rival ya acertó. ¡Un último intento para empatar!</translation>
    </message>
    <message>
        <source>%1, it is your turn.</source>
        <translation>%1, te toca.</translation>
    </message>
    <message>
        <source>This is your last life!</source>
        <translation>¡Es tu última vida!</translation>
    </message>
    <message>
        <source>Type four different digits.</source>
        <translation>Escribe cuatro cifras distintas.</translation>
    </message>
    <message>
        <source>Hide it</source>
        <translation>Ocultarlo</translation>
    </message>
    <message>
        <source>Check my answers</source>
        <translation>Revisar mis respuestas</translation>
    </message>
    <message>
        <source>Correct answer %1</source>
        <translation>Corregir la respuesta %1</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Type two digits: the dead, then the wounded.</source>
        <translation>Escribe dos cifras: los muertos y luego los heridos.</translation>
    </message>
</context>
<context>
    <name>sobremesa::viuda::ChipsDialog</name>
    <message>
        <source>Chips by seat</source>
        <translation>Fichas por asiento</translation>
    </message>
    <message>
        <source>A child or a beginner can start with more.</source>
        <translation>Los niños o quienes empiezan pueden tener más.</translation>
    </message>
</context>
<context>
    <name>sobremesa::viuda::HandChart</name>
    <message>
        <source>Ten to ace, all of one suit.</source>
        <translation>Del diez al as, del mismo palo. O escalera real.</translation>
    </message>
    <message>
        <source>Five in a row, all of one suit.</source>
        <translation>Cinco seguidas del mismo palo. O escalera de color.</translation>
    </message>
    <message>
        <source>Four of a rank. A wild to spare beats any without one.</source>
        <translation>Cuatro iguales. Con comodín de sobra gana a los demás.</translation>
    </message>
    <message>
        <source>Three of a rank, and a pair.</source>
        <translation>Tres iguales y un par. También se llama full.</translation>
    </message>
    <message>
        <source>Any five of one suit.</source>
        <translation>Cinco del mismo palo. También se llama color.</translation>
    </message>
    <message>
        <source>Five in a row. The ace may be high or low.</source>
        <translation>Cinco seguidas, con el as arriba o abajo. O escalera.</translation>
    </message>
    <message>
        <source>Three of a rank.</source>
        <translation>Tres iguales. También se llama trío.</translation>
    </message>
    <message>
        <source>Two different pairs.</source>
        <translation>Dos pares distintos.</translation>
    </message>
    <message>
        <source>Two of a rank.</source>
        <translation>Dos iguales.</translation>
    </message>
    <message>
        <source>None of the others.</source>
        <translation>Ninguna de las anteriores.</translation>
    </message>
    <message>
        <source>The hands, from best to worst</source>
        <translation>Las manos, de la mejor a la peor</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Tu mano</translation>
    </message>
</context>
<context>
    <name>sobremesa::viuda::Lesson</name>
    <message>
        <source>The widow</source>
        <translation>La viuda</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>El cambio</translation>
    </message>
    <message>
        <source>The wild</source>
        <translation>El comodín</translation>
    </message>
    <message>
        <source>Knocking</source>
        <translation>¡Toco!</translation>
    </message>
    <message>
        <source>The forced swap</source>
        <translation>Cambio obligado</translation>
    </message>
    <message>
        <source>The lowest hand will lose a chip, and yours is poor. Take the widow: five new cards, unseen.</source>
        <translation>La mano más baja perderá una ficha, y la tuya es débil. Toma la viuda: cinco cartas nuevas, sin verlas.</translation>
    </message>
    <message>
        <source>Jaguar has left a king. Choose your three, then that king, and press Swap.</source>
        <translation>Jaguar dejó un rey. Elige tu tres, luego ese rey, y presiona Cambiar.</translation>
    </message>
    <message>
        <source>In this round aces are wild: one stands for any card. Swap your five for the ace.</source>
        <translation>En esta ronda los ases son comodines: valen por cualquier carta. Cambia tu cinco por el as.</translation>
    </message>
    <message>
        <source>Four kings will hardly be the lowest hand. Knock, to end the round.</source>
        <translation>Con cuatro reyes es muy difícil perder. Toca para terminar la ronda.</translation>
    </message>
    <message>
        <source>Jaguar has knocked, so you must swap a card, like it or not. Give the eight, which you do not need.</source>
        <translation>Jaguar tocó, así que debes cambiar una carta, quieras o no. Da el ocho, que no te hace falta.</translation>
    </message>
    <message>
        <source>A pair of kings! Your old cards lie face up, for anyone to swap with.</source>
        <translation>¡Un par de reyes! Tus cartas de antes quedan destapadas, y cualquiera puede tomarlas.</translation>
    </message>
    <message>
        <source>Three kings. Everyone sees both cards of a swap, so watch what the others leave.</source>
        <translation>Tercia de reyes. Todos ven las dos cartas de un cambio: fíjate en lo que dejan los demás.</translation>
    </message>
    <message>
        <source>The ace counts as a fourth king. The wild rank changes with each round.</source>
        <translation>El as vale como un cuarto rey. El comodín cambia en cada ronda.</translation>
    </message>
    <message>
        <source>Your hand is fixed. Each of the others must now swap one card.</source>
        <translation>Tu mano ya no cambia. Ahora cada rival debe cambiar una carta.</translation>
    </message>
    <message>
        <source>Back to before your knock. This time, someone else will knock first.</source>
        <translation>Volvamos a antes de tu «¡Toco!». Esta vez alguien se te adelanta.</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 de %2: %3</translation>
    </message>
    <message>
        <source>That is the whole game!</source>
        <translation>¡Ya sabes jugar!</translation>
    </message>
    <message>
        <source>Round follows round, and the last player with chips wins.</source>
        <translation>Se juega ronda tras ronda, y gana quien conserve fichas al final.</translation>
    </message>
    <message>
        <source>The showdown</source>
        <translation>El destape</translation>
    </message>
    <message>
        <source>Jaguar has the lowest hand, and loses a chip. You need not have the best: just never the worst.</source>
        <translation>Jaguar tiene la mano más baja y pierde una ficha. No necesitas la mejor: basta con no tener la peor.</translation>
    </message>
    <message>
        <source>In a real match you could. For now: %1</source>
        <translation>En una partida podrías hacerlo. Por ahora: %1</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>One more thing</source>
        <translation>Una cosa más</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Aprender</translation>
    </message>
</context>
<context>
    <name>sobremesa::viuda::MovePanel</name>
    <message>
        <source>W</source>
        <comment>key: take the widow</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>Your five cards go face up in the middle.</source>
        <translation>Tus cinco cartas quedan destapadas en el centro.</translation>
    </message>
    <message>
        <source>S</source>
        <comment>key: swap</comment>
        <translation>C</translation>
    </message>
    <message>
        <source>Swap the two chosen cards.</source>
        <translation>Cambia las dos cartas elegidas.</translation>
    </message>
    <message>
        <source>A</source>
        <comment>key: swap all five</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>Trade your whole hand for the cards in the middle.</source>
        <translation>Cambia toda tu mano por las cartas del centro.</translation>
    </message>
    <message>
        <source>P</source>
        <comment>key: pass</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>Keep your cards as they are.</source>
        <translation>Te quedas con tus cartas como están.</translation>
    </message>
    <message>
        <source>K</source>
        <comment>key: knock</comment>
        <translation>T</translation>
    </message>
    <message>
        <source>Your hand is fixed, and everyone else must swap one card.</source>
        <translation>Tu mano queda fija y el resto debe cambiar una carta.</translation>
    </message>
    <message>
        <source>H</source>
        <comment>key: hint</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>A hint keeps this match off the leaderboards for you.</source>
        <translation>Con una pista, esta partida no entra en tus clasificaciones.</translation>
    </message>
    <message>
        <source>Show your cards first.</source>
        <translation>Primero destapa tus cartas.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Aún no es tu turno.</translation>
    </message>
    <message>
        <source>First choose one of your cards and one in the middle.</source>
        <translation>Primero elige una carta tuya y una del centro.</translation>
    </message>
    <message>
        <source>%1 (Key: %2)</source>
        <translation>%1 (Tecla: %2)</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>Keep watching</source>
        <translation>Seguir mirando</translation>
    </message>
    <message>
        <source>Your hand is fixed, and everyone else has one last turn.</source>
        <translation>Tu mano queda fija, y al resto le queda un último turno.</translation>
    </message>
</context>
<context>
    <name>sobremesa::viuda::ReviewDialog</name>
    <message>
        <source>Going over the round…</source>
        <translation>Repasando la ronda…</translation>
    </message>
    <message>
        <source>Nothing, really</source>
        <translation>Nada, en realidad</translation>
    </message>
    <message>
        <source>No other move would have been clearly safer. The cards were against you.</source>
        <translation>Ninguna otra jugada era claramente más segura. Las cartas no te acompañaron.</translation>
    </message>
    <message>
        <source>Your turn %1 cost most</source>
        <translation>Tu turno %1 fue el más caro</translation>
    </message>
    <message>
        <source>You held %1.</source>
        <translation>Tenías %1.</translation>
    </message>
    <message>
        <source>What you did: %1 %2</source>
        <translation>Tu jugada: %1 %2</translation>
    </message>
    <message>
        <source>Safer: %1</source>
        <translation>Más seguro: %1</translation>
    </message>
    <message>
        <source>The widow</source>
        <translation>La viuda</translation>
    </message>
</context>
<context>
    <name>sobremesa::viuda::SetupView</name>
    <message>
        <source>Computer: easy</source>
        <translation>Computadora: fácil</translation>
    </message>
    <message>
        <source>Computer: normal</source>
        <translation>Computadora: normal</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <translation>Computadora: difícil</translation>
    </message>
    <message>
        <source>Save these rules</source>
        <translation>Guardar estas reglas</translation>
    </message>
    <message>
        <source>A name for them, such as “Grandma’s house”:</source>
        <translation>Un nombre para ellas, como «Casa de la abuela»:</translation>
    </message>
    <message>
        <source>The rules cannot be saved.</source>
        <translation>No se pueden guardar las reglas.</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>¿Reemplazar «%1»?</translation>
    </message>
    <message>
        <source>Other rules are saved under that name.</source>
        <translation>Ya hay otras reglas guardadas con ese nombre.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>¿Eliminar «%1»?</translation>
    </message>
    <message>
        <source>Matches played with those rules are kept.</source>
        <translation>Las partidas jugadas con esas reglas se conservan.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>sobremesa::viuda::TableView</name>
    <message>
        <source>Sort cards</source>
        <translation>Ordenar cartas</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>Ver mis cartas</translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation>Carta tapada</translation>
    </message>
    <message>
        <source>%1, wild</source>
        <translation>%1, comodín</translation>
    </message>
    <message>
        <source>%1 (in the middle)</source>
        <translation>%1 (en el centro)</translation>
    </message>
    <message>
        <source>%1 (held by %2)</source>
        <translation>%1 (mano de %2)</translation>
    </message>
</context>
<context>
    <name>sobremesa::viuda::ViudaPage</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message numerus="yes">
        <source>%n chip(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Five wilds are a royal flush.</source>
        <translation>Cinco comodines son corrida real.</translation>
    </message>
    <message>
        <source>Knock anyway</source>
        <translation>Tocar de todos modos</translation>
    </message>
    <message>
        <source>Knock, and stop asking</source>
        <translation>Tocar y no volver a preguntar</translation>
    </message>
</context>
<context>
    <name>sobremesa::viuda::Wording</name>
    <message>
        <source>the two</source>
        <translation>el dos</translation>
    </message>
    <message>
        <source>the three</source>
        <translation>el tres</translation>
    </message>
    <message>
        <source>the four</source>
        <translation>el cuatro</translation>
    </message>
    <message>
        <source>the five</source>
        <translation>el cinco</translation>
    </message>
    <message>
        <source>the six</source>
        <translation>el seis</translation>
    </message>
    <message>
        <source>the seven</source>
        <translation>el siete</translation>
    </message>
    <message>
        <source>the eight</source>
        <translation>el ocho</translation>
    </message>
    <message>
        <source>the nine</source>
        <translation>el nueve</translation>
    </message>
    <message>
        <source>the ten</source>
        <translation>el diez</translation>
    </message>
    <message>
        <source>the jack</source>
        <translation>la jota</translation>
    </message>
    <message>
        <source>the queen</source>
        <translation>la reina</translation>
    </message>
    <message>
        <source>the king</source>
        <translation>el rey</translation>
    </message>
    <message>
        <source>the ace</source>
        <translation>el as</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>doses</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>treses</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>cuatros</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>cincos</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>seises</translation>
    </message>
    <message>
        <source>sevens</source>
        <translation>sietes</translation>
    </message>
    <message>
        <source>eights</source>
        <translation>ochos</translation>
    </message>
    <message>
        <source>nines</source>
        <translation>nueves</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>dieces</translation>
    </message>
    <message>
        <source>jacks</source>
        <translation>jotas</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>reinas</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>reyes</translation>
    </message>
    <message>
        <source>aces</source>
        <translation>ases</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>%1 de tréboles</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>%1 de diamantes</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>%1 de corazones</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>%1 de espadas</translation>
    </message>
    <message>
        <source>High card</source>
        <translation>Carta alta</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Un par</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>Dos pares</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Tercia</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Corrida</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Casa llena</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Póker</translation>
    </message>
    <message>
        <source>Four of a kind, wild to spare</source>
        <translation>Póker con comodín de sobra</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>Corrida de forma</translation>
    </message>
    <message>
        <source>Royal flush</source>
        <translation>Corrida real</translation>
    </message>
    <message>
        <source>High card, %1</source>
        <translation>Carta alta, %1</translation>
    </message>
    <message>
        <source>Pair of %1</source>
        <translation>Par de %1</translation>
    </message>
    <message>
        <source>Two pair, %1 and %2</source>
        <translation>Dos pares, %1 y %2</translation>
    </message>
    <message>
        <source>Three %1</source>
        <translation>Tercia de %1</translation>
    </message>
    <message>
        <source>Straight to %1</source>
        <translation>Corrida hasta %1</translation>
    </message>
    <message>
        <source>Flush, led by %1</source>
        <translation>Forma, con %1 al frente</translation>
    </message>
    <message>
        <source>Full house, %1 over %2</source>
        <translation>Casa llena, %1 y %2</translation>
    </message>
    <message>
        <source>Four %1</source>
        <translation>Póker de %1</translation>
    </message>
    <message>
        <source>Four %1, wild to spare</source>
        <translation>Póker de %1 con comodín de sobra</translation>
    </message>
    <message>
        <source>Straight flush to %1</source>
        <translation>Corrida de forma hasta %1</translation>
    </message>
    <message>
        <source>%1, wild, counts as %2</source>
        <translation>%1, comodín, vale por %2</translation>
    </message>
    <message>
        <source>%1, wild to spare</source>
        <translation>%1, comodín de sobra</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>This round is over.</source>
        <translation>Esta ronda terminó.</translation>
    </message>
    <message>
        <source>This round is not over yet.</source>
        <translation>Esta ronda aún no termina.</translation>
    </message>
    <message>
        <source>The widow is already face up.</source>
        <translation>La viuda ya está destapada.</translation>
    </message>
    <message>
        <source>After a knock you must swap exactly one card.</source>
        <translation>Después de un «¡Toco!» debes cambiar exactamente una carta.</translation>
    </message>
    <message>
        <source>That card is not in your hand.</source>
        <translation>Esa carta no está en tu mano.</translation>
    </message>
    <message>
        <source>That card is not in the middle.</source>
        <translation>Esa carta no está en el centro.</translation>
    </message>
    <message>
        <source>That move needs a house rule.</source>
        <translation>Esa jugada requiere una regla de la casa.</translation>
    </message>
    <message>
        <source>Showdown after the knock</source>
        <translation>Destape tras el «¡Toco!»</translation>
    </message>
    <message>
        <source>Showdown: everyone passed</source>
        <translation>Destape: toda la mesa pasó</translation>
    </message>
    <message>
        <source>Showdown: the ten laps are up</source>
        <translation>Destape: se acabaron las diez vueltas</translation>
    </message>
    <message>
        <source>The two lowest hands are of the same kind, and %1 loses to %2.</source>
        <translation>Las dos manos más bajas son del mismo tipo, y %1 pierde contra %2.</translation>
    </message>
    <message>
        <source>“%1” ranks below “%2”.</source>
        <translation>«%1» vale menos que «%2».</translation>
    </message>
    <message>
        <source>The tie would put everyone out, so nobody loses a chip.</source>
        <translation>El empate dejaría fuera a toda la mesa, así que nadie pierde ficha.</translation>
    </message>
    <message>
        <source>%1 tie for the lowest hand, and each loses a chip. Suits never break a tie.</source>
        <translation>%1 empatan con la mano más baja y cada quien pierde una ficha. El palo nunca desempata.</translation>
    </message>
    <message>
        <source>%1 has the lowest hand and loses a chip.</source>
        <translation>%1 tiene la mano más baja y pierde una ficha.</translation>
    </message>
    <message>
        <source>Take the widow.</source>
        <translation>Toma la viuda.</translation>
    </message>
    <message>
        <source>Pass.</source>
        <translation>Pasa.</translation>
    </message>
    <message>
        <source>Knock.</source>
        <translation>Toca.</translation>
    </message>
    <message>
        <source>Swap all five cards, and knock.</source>
        <translation>Cambia las cinco cartas y toca.</translation>
    </message>
    <message>
        <source>Swap all five cards.</source>
        <translation>Cambia las cinco cartas.</translation>
    </message>
    <message>
        <source>Swap %1 for %2, and knock.</source>
        <translation>Cambia %1 por %2 y toca.</translation>
    </message>
    <message>
        <source>Swap %1 for %2.</source>
        <translation>Cambia %1 por %2.</translation>
    </message>
    <message>
        <source>Five unseen cards are a better bet than yours.</source>
        <translation>Cinco cartas sin ver prometen más que las tuyas.</translation>
    </message>
    <message>
        <source>Your cards are a better bet than five unseen ones.</source>
        <translation>Tus cartas prometen más que cinco sin ver.</translation>
    </message>
    <message>
        <source>Your hand improves to: %1.</source>
        <translation>Tu mano mejora a: %1.</translation>
    </message>
    <message>
        <source>You must swap, and this is the safest way. You end with: %1.</source>
        <translation>Debes cambiar, y así arriesgas menos. Terminas con: %1.</translation>
    </message>
    <message>
        <source>No card in the middle improves your hand.</source>
        <translation>Ninguna carta del centro mejora tu mano.</translation>
    </message>
    <message>
        <source>What a swap would gain is not worth the card that you would leave.</source>
        <translation>Lo que ganarías con un cambio no compensa la carta que dejarías.</translation>
    </message>
    <message>
        <source>Waiting would help the others more than you, and a knock forces them to swap.</source>
        <translation>Esperar ayudaría al resto más que a ti, y si tocas tendrán que cambiar.</translation>
    </message>
    <message>
        <source>the purple joker</source>
        <translation>el jóker morado</translation>
    </message>
    <message>
        <source>the pink joker</source>
        <translation>el jóker rosa</translation>
    </message>
    <message>
        <source>That has to wait while the widow is face down.</source>
        <translation>Eso tiene que esperar mientras la viuda esté tapada.</translation>
    </message>
    <message>
        <source>After a knock you can only swap one card or pass.</source>
        <translation>Tras un «¡Toco!» solo puedes cambiar una carta o pasar.</translation>
    </message>
    <message>
        <source>%1 tie for the lowest hand.</source>
        <translation>%1 empatan con la mano más baja.</translation>
    </message>
    <message>
        <source>%1 has the lowest hand.</source>
        <translation>%1 tiene la mano más baja.</translation>
    </message>
    <message>
        <source>The Life saves the last chip of %1, and is now spent.</source>
        <translation>La vida salva la última ficha de %1, y ya no se puede volver a usar.</translation>
    </message>
    <message>
        <source>Risk of ending lowest: under 1%.</source>
        <translation>Riesgo de perder: menos del 1 %.</translation>
    </message>
    <message>
        <source>Risk of ending lowest: over 99%.</source>
        <translation>Riesgo de perder: más del 99 %.</translation>
    </message>
    <message>
        <source>Risk of ending lowest: about %L1%.</source>
        <translation>Riesgo de perder: cerca del %L1 %.</translation>
    </message>
    <message>
        <source>If %1 is still there next turn, you make: %2.</source>
        <translation>Si %1 sigue ahí en tu próximo turno, armas: %2.</translation>
    </message>
    <message>
        <source>You are then one card from a straight: %1 would do.</source>
        <translation>Quedas a una carta de la corrida: te sirve %1.</translation>
    </message>
    <message>
        <source>You are then one club from a flush.</source>
        <translation>Quedas a un trébol de la forma.</translation>
    </message>
    <message>
        <source>You are then one diamond from a flush.</source>
        <translation>Quedas a un diamante de la forma.</translation>
    </message>
    <message>
        <source>You are then one heart from a flush.</source>
        <translation>Quedas a un corazón de la forma.</translation>
    </message>
    <message>
        <source>You are then one spade from a flush.</source>
        <translation>Quedas a una espada de la forma.</translation>
    </message>
    <message>
        <source>It is the same hand with a higher card to break a tie.</source>
        <translation>Es la misma mano, con una carta más alta para desempatar.</translation>
    </message>
    <message>
        <source>Waiting would help the others more than you, and a knock leaves them one turn.</source>
        <translation>Esperar ayudaría al resto más que a ti, y si tocas solo les queda un turno.</translation>
    </message>
    <message>
        <source>It gains nothing yet, but it loses less often than the other moves.</source>
        <translation>Todavía no mejora tu mano, pero pierde menos veces que las demás jugadas.</translation>
    </message>
</context>
</TS>
