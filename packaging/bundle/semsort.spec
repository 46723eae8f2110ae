"""PyInstaller's recipe, for all three systems. build.py runs it."""

import sys
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

sys.path.insert(0, SPECPATH)
import contents
import icons
import notices

HERE, WORK = Path(SPECPATH), Path(workpath)
ROOT = HERE.parents[1]

analysis = Analysis(
    [str(ROOT / "semsort_gui" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "semsort_gui/resources"), *contents.version_files()],
    hiddenimports=contents.own_modules(ROOT),  # commands and pages are imported by name
    excludes=contents.unwanted_modules(),
    runtime_hooks=[str(HERE / "runtime_hook.py")],
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(contents.SYSTEM_LIBRARIES)
binaries, datas = (
    [entry for entry in entries if not any(fnmatch(entry[0], p) for p in contents.UNWANTED_FILES)]
    for entries in (analysis.binaries, analysis.datas)
)
notice_file = notices.write(WORK / "NOTICES.txt", ROOT, [Path(entry[1]) for entry in binaries])
archive = PYZ(analysis.pure)


def executable(name, **options):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


def collect(*executables, extras=()):
    return COLLECT(*executables, binaries, datas, extras, name="semsort", upx=False)


def document_type(name, identifier, role):
    return {
        "CFBundleTypeName": name,
        "CFBundleTypeRole": role,
        "CFBundleTypeIconFile": "icon.icns",
        "LSHandlerRank": "Owner",
        "LSItemContentTypes": [identifier],
    }


def type_declaration(name, identifier, ending):
    return {
        "UTTypeIdentifier": identifier,
        "UTTypeDescription": name,
        "UTTypeConformsTo": ["public.data"],
        "UTTypeTagSpecification": {"public.filename-extension": [ending]},
    }


if sys.platform == "win32":
    icon = icons.convert(ROOT / "resources" / "icon.svg", WORK / "icon.ico", 256)
    collect(executable("semsort", icon=icon), executable("Semantic Sort", icon=icon, console=False))
elif sys.platform == "darwin":
    study = "Semantic Sort study", "org.semsort.study"
    model = "Semantic Sort model", "org.semsort.model"
    BUNDLE(
        collect(
            executable("semsort", console=False), extras=[("NOTICES.txt", str(notice_file), "DATA")]
        ),
        name="Semantic Sort.app",
        icon=icons.convert(ROOT / "resources" / "icon.svg", WORK / "icon.icns", 1024),
        bundle_identifier="org.semsort.app",
        version=metadata.version("semsort-gui"),
        info_plist={
            "CFBundleDocumentTypes": [
                document_type(*study, "Editor"),
                document_type(*model, "Viewer"),
            ],
            "UTExportedTypeDeclarations": [
                type_declaration(*study, "semsort"),
                type_declaration(*model, "semmodel"),
            ],
        },
    )
else:
    collect(executable("semsort"))
