; Undoes register.nsh, but leaves the ending to any other program that has taken it since.
ReadRegStr $0 SHCTX "Software\Classes\.nimscope" ""
StrCmp $0 "Nimscope.Document" 0 +2
DeleteRegKey SHCTX "Software\Classes\.nimscope"
DeleteRegKey SHCTX "Software\Classes\Nimscope.Document"
System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
