# Adds this folder's Semantic Sort to your Start menu, to open .semsort and .semmodel files.
param([switch]$Uninstall)
$ErrorActionPreference = 'Stop'

$app = Join-Path $PSScriptRoot 'Semantic Sort.exe'
$shortcut = Join-Path ([Environment]::GetFolderPath('Programs')) 'Semantic Sort.lnk'
$classes = 'Software\Classes'
$kinds = @{ '.semsort' = 'study'; '.semmodel' = 'model' }

function Set-Default($key, $value) {
    [Microsoft.Win32.Registry]::SetValue("HKEY_CURRENT_USER\$classes\$key", '', $value)
}

foreach ($ending in $kinds.Keys) {
    $kind = $kinds[$ending]
    $type = "SemanticSort.$kind"
    if ($Uninstall) {
        # Windows ignores an ending whose type is gone.
        [Microsoft.Win32.Registry]::CurrentUser.DeleteSubKeyTree("$classes\$type", $false)
    } else {
        Set-Default $ending $type
        Set-Default $type "Semantic Sort $kind"
        Set-Default "$type\DefaultIcon" "`"$app`",0"
        Set-Default "$type\shell\open\command" "`"$app`" `"%1`""
    }
}

if ($Uninstall) {
    if (Test-Path -LiteralPath $shortcut) { Remove-Item -LiteralPath $shortcut }
    'Semantic Sort is no longer in your Start menu. Your studies are untouched.'
} else {
    $link = (New-Object -ComObject WScript.Shell).CreateShortcut($shortcut)
    $link.TargetPath = $app
    $link.Save()
    'Semantic Sort is in your Start menu. If you move its folder, run this again.'
}

# Tells Explorer that the associations have changed.
$signature = '[DllImport("shell32.dll")] public static extern void SHChangeNotify(int e, int f, IntPtr a, IntPtr b);'
$shell = Add-Type -MemberDefinition $signature -Name Shell -PassThru
$shell::SHChangeNotify(0x08000000, 0, [IntPtr]::Zero, [IntPtr]::Zero)
