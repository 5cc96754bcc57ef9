@echo off
rem Opens this user's .hanoi files with Hanoi Classroom. Run it again after moving the folder.
set "classes=HKCU\Software\Classes"
reg add "%classes%\.hanoi" /ve /d HanoiClassroom.File /f
reg add "%classes%\HanoiClassroom.File" /ve /d "Hanoi Classroom lesson or saved game" /f
reg add "%classes%\HanoiClassroom.File\DefaultIcon" /ve /d "%~dp0hanoi-window.exe,0" /f
reg add "%classes%\HanoiClassroom.File\shell\open\command" /ve /d "\"%~dp0hanoi-window.exe\" \"%%1\"" /f
