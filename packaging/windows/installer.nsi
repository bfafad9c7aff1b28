; scripts/windows defines VERSION, STAGE (the files), REMOVALS (a Delete for each) and OUTPUT.
; Everything is per user, so no administrator is needed. The players' data is never touched.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sobremesa"
!define MATCH_KEY "Software\Classes\Sobremesa.Match"

Name "Sobremesa"
OutFile "${OUTPUT}"
BrandingText "Sobremesa ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Sobremesa"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!define MUI_ICON "../icons/sobremesa.ico"
!define MUI_UNICON "../icons/sobremesa.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\sobremesa.exe"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Sobremesa"
!define MUI_LANGDLL_INFO "Idioma · Language"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${UNINSTALL_KEY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME "InstallerLanguage"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SpanishInternational
!insertmacro MUI_RESERVEFILE_LANGDLL

LangString MatchType ${LANG_ENGLISH} "Sobremesa match"
LangString MatchType ${LANG_SPANISHINTERNATIONAL} "Partida de Sobremesa"
LangString DataStays ${LANG_ENGLISH} "Sobremesa will be removed. Its players, matches and records will be kept."
LangString DataStays ${LANG_SPANISHINTERNATIONAL} "Se eliminará Sobremesa. Tus jugadores, partidas y récords se conservarán."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Sobremesa"
VIAddVersionKey /LANG=0 FileDescription "Sobremesa"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!macro FileTypesChanged
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Function .onInit
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section
    SetOutPath "$INSTDIR"
    ; Version 0.1.0 had it here, and no later uninstaller knows of it.
    Delete "$INSTDIR\notices\qt.sh"
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Sobremesa.lnk" "$INSTDIR\sobremesa.exe"

    WriteRegStr HKCU "Software\Classes\.sobremesa" "" "Sobremesa.Match"
    WriteRegStr HKCU "${MATCH_KEY}" "" "$(MatchType)"
    WriteRegStr HKCU "${MATCH_KEY}\DefaultIcon" "" "$INSTDIR\sobremesa.exe,0"
    WriteRegStr HKCU "${MATCH_KEY}\shell\open\command" "" '"$INSTDIR\sobremesa.exe" "%1"'
    !insertmacro FileTypesChanged

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Sobremesa"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\sobremesa.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    ; Only what was installed, in case the folder holds anything else.
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Sobremesa.lnk"
    DeleteRegKey HKCU "Software\Classes\.sobremesa"
    DeleteRegKey HKCU "${MATCH_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro FileTypesChanged
SectionEnd
