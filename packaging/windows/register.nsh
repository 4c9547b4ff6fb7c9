; Makes a double click on a .nimscope file open it.
WriteRegStr SHCTX "Software\Classes\.nimscope" "" "Nimscope.Document"
WriteRegStr SHCTX "Software\Classes\Nimscope.Document" "" "Nimscope document"
WriteRegStr SHCTX "Software\Classes\Nimscope.Document\DefaultIcon" "" "$INSTDIR\bin\nimscope.exe,0"
WriteRegStr SHCTX "Software\Classes\Nimscope.Document\shell\open\command" "" '"$INSTDIR\bin\nimscope.exe" "%1"'
System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
