; The Windows installer. release.py gives VERSION, APP, ICON and OUT, and COMPILER for the one with C.
; It installs for one user and needs no administrator. /S is silent, /NOC leaves C out, and /D=FOLDER must come last.
Unicode true
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 64

!include MUI2.nsh
!include FileFunc.nsh
!include Sections.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\HanoiClassroom"
!define FILE_TYPE "HanoiClassroom.File"

Name "$(Title) ${VERSION}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Hanoi Classroom"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText " "
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Hanoi Classroom"
VIAddVersionKey FileDescription "Hanoi Classroom setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "See THIRD-PARTY-NOTICES.txt"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\hanoi-window.exe"
!ifdef COMPILER
    !insertmacro MUI_PAGE_COMPONENTS
!endif
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WorkStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString Title ${LANG_ENGLISH} "Hanoi Classroom"
LangString Title ${LANG_SIMPCHINESE} "汉诺塔课堂"
LangString WithC ${LANG_ENGLISH} "C and C++ programs"
LangString WithC ${LANG_SIMPCHINESE} "支持 C 和 C++ 程序"
LangString FileType ${LANG_ENGLISH} "Hanoi Classroom lesson or saved game"
LangString FileType ${LANG_SIMPCHINESE} "汉诺塔课堂的课程或存档"
LangString IsRunning ${LANG_ENGLISH} "Hanoi Classroom is open. Close it, and try again."
LangString IsRunning ${LANG_SIMPCHINESE} "汉诺塔课堂正在运行。请先关闭它，再重试。"
LangString NotOurs ${LANG_ENGLISH} "That folder holds another program. Choose an empty one."
LangString NotOurs ${LANG_SIMPCHINESE} "该文件夹里有别的程序，请选择一个空文件夹。"
LangString WorkStays ${LANG_ENGLISH} "The app will be removed. Lessons, marks and students' work stay on this computer."
LangString WorkStays ${LANG_SIMPCHINESE} "将卸载本程序。课程、成绩和学生的作业仍会保留在这台电脑上。"

!macro Refuse message
    MessageBox MB_OK|MB_ICONSTOP "${message}" /SD IDOK
    SetErrorLevel 2
    Abort "${message}"
!macroend

; A program that is running can't be opened for writing.
!macro WaitUntilClosed program
    ${Do}
        ${IfNot} ${FileExists} "$INSTDIR\${program}"
            ${Break}
        ${EndIf}
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsRunning)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Abort "$(IsRunning)"
        ${EndIf}
    ${Loop}
!macroend

; The user's language may have changed since the shortcut was made.
!macro DeleteShortcuts
    Delete "$SMPROGRAMS\Hanoi Classroom.lnk"
    Delete "$SMPROGRAMS\汉诺塔课堂.lnk"
!macroend

!macro TellExplorer
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section "$(Title)"
    SectionIn RO
    ; Only the two folders below are ever removed, and only if they are this app's.
    ${IfNot} ${FileExists} "$INSTDIR\hanoi.exe"
        ${If} ${FileExists} "$INSTDIR\_internal\*.*"
        ${OrIf} ${FileExists} "$INSTDIR\c-compiler\*.*"
            !insertmacro Refuse "$(NotOurs)"
        ${EndIf}
    ${EndIf}
    !insertmacro WaitUntilClosed hanoi-window.exe
    !insertmacro WaitUntilClosed hanoi.exe
    RMDir /r "$INSTDIR\_internal"
    !ifdef COMPILER
        RMDir /r "$INSTDIR\c-compiler"
    !endif
    SetOutPath "$INSTDIR"
    ; It comes first, so that the folder of a set-up that was cut off is known as this app's.
    File "${APP}/hanoi.exe"
    File /r /x register.cmd /x hanoi.exe "${APP}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    !insertmacro DeleteShortcuts
    CreateShortcut "$SMPROGRAMS\$(Title).lnk" "$INSTDIR\hanoi-window.exe"

    WriteRegStr HKCU "Software\Classes\.hanoi" "" "${FILE_TYPE}"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "$(FileType)"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\hanoi-window.exe,0"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\hanoi-window.exe" "%1"'
    !insertmacro TellExplorer

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "$(Title)"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\hanoi-window.exe,0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

!ifdef COMPILER
    Section "$(WithC)" WithC
        SetOutPath "$INSTDIR"
        File /r "${COMPILER}/*"
    SectionEnd

    Function .onInit
        ${GetParameters} $0
        ClearErrors
        ${GetOptions} $0 "/NOC" $1
        ${IfNot} ${Errors}
            !insertmacro UnselectSection ${WithC}
        ${EndIf}
    FunctionEnd
!endif

Section Uninstall
    !insertmacro WaitUntilClosed hanoi-window.exe
    !insertmacro WaitUntilClosed hanoi.exe
    ${If} ${FileExists} "$INSTDIR\hanoi.exe"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\c-compiler"
    ${EndIf}
    Delete "$INSTDIR\hanoi.exe"
    Delete "$INSTDIR\hanoi-window.exe"
    Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
    Delete "$INSTDIR\uninstall.exe"
    ; It stays if someone has saved a file in it.
    RMDir "$INSTDIR"

    ; A later copy in another folder keeps its shortcut and its keys.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        !insertmacro DeleteShortcuts
        DeleteRegKey HKCU "${UNINSTALL_KEY}"
        DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
        ReadRegStr $0 HKCU "Software\Classes\.hanoi" ""
        ${If} $0 == "${FILE_TYPE}"
            DeleteRegKey HKCU "Software\Classes\.hanoi"
        ${EndIf}
        !insertmacro TellExplorer
    ${EndIf}
SectionEnd
