; Installs for the current user, so that it needs no administrator. package.sh defines the names.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
; In MB: enough to see that both programs and the site hold the same typefaces.
SetCompressorDictSize 64

!include LogicLib.nsh
!include MUI2.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define NETSH '"$SYSDIR\netsh.exe" advfirewall firewall'
!define PROGRAM 'program="$INSTDIR\${NAME}.exe"'
; Each user who installs the game has a rule, so its name has the folder.
!define RULE 'name="${TITLE} in $INSTDIR"'

Name "${TITLE}"
OutFile "${OUTPUT}"
BrandingText "${TITLE} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!searchparse "${VERSION}-" "" NUMBERS "-"
VIProductVersion "${NUMBERS}.0"
VIAddVersionKey ProductName "${TITLE}"
VIAddVersionKey FileDescription "${TITLE} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey LegalCopyright "Licensed under MIT OR Apache-2.0"

!define MUI_ICON "${FOLDER}/${NAME}.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${NAME}.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
; The page's second tick box is meant for a read-me, but can run any function.
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "Put a shortcut on the desktop"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddToDesktop
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${TITLE} will be removed. Your games, boards and settings will be kept."

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Only if it is ours: the player may have chosen a folder that has a "web" of its own.
!macro RemoveSite
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
  ${AndIf} ${FileExists} "$INSTDIR\web\icons\hills.png"
    RMDir /r "$INSTDIR\web"
  ${EndIf}
!macroend

; Sets $0 to 0 if the firewall has our rule. Anybody may look.
!macro FindRule
  nsExec::Exec '${NETSH} show rule ${RULE}'
  Pop $0
!macroend

; Windows asks for an administrator's password. Without one, nothing is changed.
!macro AsAdministrator COMMANDS
  ExecShellWait runas "$SYSDIR\cmd.exe" `/d /s /c "${COMMANDS}"` SW_HIDE
!macroend

; Windows would ask at the first Invite, but blocks a user who is no administrator whatever they answer.
Function OfferFirewallRule
  !insertmacro FindRule
  ${IfThen} $0 == 0 ${|} Return ${|}
  MessageBox MB_YESNO|MB_ICONQUESTION "Let phones, tablets and other computers join games on this one?$\n$\n\
    This lets ${TITLE} through the firewall, and needs an administrator's permission." /SD IDNO IDYES +2
  Return
  ; A rule that blocks the game, left by an earlier refusal, would win over ours.
  !insertmacro AsAdministrator '${NETSH} delete rule name=all dir=in ${PROGRAM} & \
    ${NETSH} add rule ${RULE} dir=in action=allow ${PROGRAM} protocol=TCP localport=8642-8651'
  !insertmacro FindRule
  ${If} $0 != 0
    MessageBox MB_OK|MB_ICONEXCLAMATION "The firewall was not changed, so others may be unable to join. \
      To try again, run this installer again."
  ${EndIf}
FunctionEnd

Function AddToDesktop
  CreateShortcut "$DESKTOP\${TITLE}.lnk" "$INSTDIR\${NAME}.exe"
FunctionEnd

Section
  SetOutPath "$INSTDIR"
  !insertmacro RemoveSite
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "$INSTDIR\${NAME}.exe"

  WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\${NAME}.ico"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
  Call OfferFirewallRule
SectionEnd

; Files go by name, because the player may have chosen a folder that holds others.
Section Uninstall
  ; Commands run here. One that ran in the game's folder could keep it from being removed.
  SetOutPath "$TEMP"
  ${Do}
    ClearErrors
    Delete "$INSTDIR\${NAME}.exe"
    Delete "$INSTDIR\snl.exe"
    ${IfNotThen} ${Errors} ${|} ${Break} ${|}
    ${IfCmd} MessageBox MB_RETRYCANCEL "Close ${TITLE} first." /SD IDCANCEL IDCANCEL ${||} Abort ${|}
  ${Loop}
  !insertmacro FindRule
  ${If} $0 == 0
    !insertmacro AsAdministrator '${NETSH} delete rule ${RULE}'
  ${EndIf}
  !insertmacro RemoveSite
  Delete "$INSTDIR\${NAME}.ico"
  Delete "$INSTDIR\README.txt"
  Delete "$INSTDIR\LICENSE-APACHE.txt"
  Delete "$INSTDIR\LICENSE-MIT.txt"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  Delete "$DESKTOP\${TITLE}.lnk"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
