; The Windows installer, for Inno Setup 6. It needs no administrator, and leaves workspaces alone when removed.
[Setup]
AppId=Evenfield
AppName=Evenfield
AppVersion={#Version}
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
DefaultDirName={autopf}\Evenfield
DisableProgramGroupPage=yes
LicenseFile=..\LICENSE
OutputDir=..\dist
PrivilegesRequired=lowest
UninstallDisplayIcon={app}\evenfield.exe

[InstallDelete]
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "..\dist\Evenfield\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Evenfield"; Filename: "{app}\evenfield.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.evenfield"; ValueType: string; ValueData: "Evenfield.Workspace"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Evenfield.Workspace\shell\open\command"; ValueType: string; ValueData: """{app}\evenfield.exe"" ""%1"""; Flags: uninsdeletekey

[Run]
Filename: "{app}\evenfield.exe"; Description: "Open Evenfield"; Flags: nowait postinstall skipifsilent
