; Installs for one user, so it needs no administrator. Removing the game leaves the player's data folder.
Unicode true
; Like the game, where NSIS can: it then runs on systems with no 32-bit support.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Igroteka"
!define CLASSES "Software\Classes"
!define FILE_CLASS "Igroteka.File"

Name "$(TITLE)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Igroteka"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Igroteka ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\igroteka.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language NAME TITLE
  !insertmacro MUI_LANGUAGE "${NAME}"
  LangString TITLE ${LANG_${NAME}} "${TITLE}"
!macroend
!insertmacro Language English "Igroteka"
!insertmacro Language Russian "Игротека"
!insertmacro Language Czech "Igroteka"
!insertmacro Language Japanese "Igroteka"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Igroteka"
VIAddVersionKey /LANG=0 FileDescription "Igroteka setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Igroteka authors"

; Level files are only offered under "Open with": another Sokoban program may have them already.
!macro ForEachExtension ACTION
  !insertmacro ${ACTION} .igroteka
  !insertmacro ${ACTION} .igroteka-puzzle
  !insertmacro ${ACTION} .sok
  !insertmacro ${ACTION} .xsb
  !insertmacro ${ACTION} .slc
!macroend
!macro Offer EXTENSION
  WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${FILE_CLASS}" ""
!macroend
!macro Withdraw EXTENSION
  DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${FILE_CLASS}"
!macroend

Section
  SetOutPath "$INSTDIR"
  File igroteka.exe Licences.txt
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\$(TITLE).lnk" "$INSTDIR\igroteka.exe"

  WriteRegStr HKCU "${CLASSES}\${FILE_CLASS}" "" "$(TITLE)"
  WriteRegStr HKCU "${CLASSES}\${FILE_CLASS}\DefaultIcon" "" "$INSTDIR\igroteka.exe,0"
  WriteRegStr HKCU "${CLASSES}\${FILE_CLASS}\shell\open\command" "" '"$INSTDIR\igroteka.exe" --desktop "%1"'
  WriteRegStr HKCU "${CLASSES}\.igroteka" "" "${FILE_CLASS}"
  WriteRegStr HKCU "${CLASSES}\.igroteka-puzzle" "" "${FILE_CLASS}"
  !insertmacro ForEachExtension Offer
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "$(TITLE)"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\igroteka.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Igroteka authors"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  Delete "$INSTDIR\igroteka.exe"
  Delete "$INSTDIR\Licences.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  ; By the name that it was given, as the language may have changed since.
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" DisplayName
  Delete "$SMPROGRAMS\$0.lnk"
  !insertmacro ForEachExtension Withdraw
  DeleteRegKey HKCU "${CLASSES}\.igroteka"
  DeleteRegKey HKCU "${CLASSES}\.igroteka-puzzle"
  DeleteRegKey HKCU "${CLASSES}\${FILE_CLASS}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${RefreshShellIcons}
SectionEnd
