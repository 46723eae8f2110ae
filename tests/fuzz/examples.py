"""Sound inputs for the fuzzer to start from."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile

TABLES = [
    'Ratings\n\n# note\nword1,word2,score\ntiger,cat,7.5\n"ice, cream",cone,3\nsun,moon,NA\n',
    "sep=;\nWort 1;Wort 2;r1;r2\nHund;Katze;7,5;1e2\nBär;Käse;-1;2\n",
    "term1,term2,term3,term4,choice,is_check,time,response_seconds\na,b,c,d,tie,1,2020,1.5\n",
    "head\tleft\tright\tchoice\ncat\tdog\tcar\tdog\n'=x\ty\tz\tright\n",
    "| cue | target | mean |\n|---|---|---|\n| a | b | 1 |\n| c | d | 2 |\n",
    "Words:\n- ice cream\n- tiger\n1. cat\n",
    "word 1 word 2 sim\ntiger cat 1\nbook paper 2\n",
    ",0,1,2,3\n0,a,b,1,5\n1,c,d,2,4\n",
    'sentence1\tsentence2\tscore\n"A cat" sat on it.\tIt sat on a mat.\t4\nOne.\tTwo.\t1\n',
    "a,b,c\nd,c,b\ne,b,f\n",
]
PROSE = (
    "Dr. Ash plays the guitar, and J. Oak sings… “Well!” she said.) Then the band went\n"
    "home along the river, past the old mill and the field where the team was playing.\r\n"
    "  A café\u0301\u0316 isn't C++; a line.\n \n\nA verse\nof two lines\n"
)
PAGE = (
    "<!doctype html><html><title>A &amp; b</title><!-- c --><script>x</script><header>h</header>"
    "<div class='a nav' id=\"b\" hidden>n</div><pre>a\n\nb</pre><p>Text&#233;<br><br/> "
    "<a href=x>y</a><!--htdig_noindex-->z<!--/htdig_noindex--></html>"
)
MARKDOWN = (
    "---\ntitle: x\n---\n# Head #\n> *a* __b__ ~~c~~ `d` \\* [e](f(g)) ![h][i] [[j|k]] [^1] {#l}\n"
    "- [x] item <b c>m</b> <https://n> a<b <script>\n```py\ncode\n```\n| a | b |\n[i]: url 't'\n"
)
BOOK = (
    "The Project Gutenberg EBook of Mills, by Nobody\nTitle: Mills\n  and more\n\n"
    "*** START OF THE PROJECT GUTENBERG EBOOK MILLS ***\n\nProduced by nobody\n\n"
    "[Transcriber's note: none]\n\n\n\nText.\n*** END OF THE PROJECT GUTENBERG EBOOK ***\n"
)
DUMP = (
    '<?xml version="1.0"?><!-- c --><mediawiki><siteinfo><namespaces><namespace key="14">Kategorie'
    '</namespace><namespace key="6">Datei</namespace></namespaces></siteinfo>'
    "<page><title>Mill</title><ns>0</ns><revision><model>wikitext</model><text a='b'>"
    "{{a|{{b}}}} '''Mill''' ( , ) [[c|d]] [[Datei:e|[[f]]]] [http://g h] &lt;ref n&gt;i"
    "&lt;/ref&gt;&lt;!-- j --&gt;\n{|\n|k\n|}\n== Notes ==\n* l __TOC__ [[Kategorie:A|m]]</text>"
    "</revision></page><page><title>Kategorie:A</title><revision><text>[[Category:B]] "
    "{{hidden cat}}</text></revision></page><page><title>Category:B</title><ns>14</ns><revision>"
    "<text>[[Category:A]][[Category:Main topic classifications]]</text></revision></page>"
    "</mediawiki>"
)
MARKUP = [(".html", PAGE), (".md", MARKDOWN), (".txt", BOOK)]
WIKI = [
    (".xml", DUMP),
    ("", '<doc id="1" url="u" title="Mill" a="b">\nMill\n<a href="x">A</a> &amp; b\n</doc>\n'),
]
RECORDS = [
    (".jsonl", '{"title": "a", "text": ["b", "c"], "categories": ["d/e"]}\n"f"\n{"id": 1e3}\n'),
    (".json", '[\n{"id": 1, "url": "?curid=1", "title": "\\u00e9", "text": "b"},\n["c"], 12]'),
    (".csv", 'title,text,category\na,"b ""c""\nd",e/f\ng,h,\n'),
    (".tsv", 'a\t"b" c d e f g\t1\nh\ti j k l m n\t2\n'),
]


def zipped(members, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", compression) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def tarred(members, form=tarfile.PAX_FORMAT, attributes=()):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w", format=form) as archive:
        for name, data in members.items():
            member = tarfile.TarInfo(name)
            member.size, member.pax_headers = len(data), dict(attributes)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue().rstrip(b"\0") + bytes(1536)


def archives():
    texts = {"a/é.txt": b"red wine", "b.csv": b"text\nwhite wine\n"}
    packings = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
    return [
        *((".zip", zipped(texts, packing)) for packing in packings),
        *((".txt", packer.compress(b"red wine")) for packer in (gzip, bz2, lzma)),
        (".tar", tarred(texts)),
        (".tar", tarred(texts, attributes={"GNU.sparse.map": "0,8", "GNU.sparse.realsize": "8"})),
        (".tar", tarred({"long/" * 30 + "a.zip": zipped(texts)}, tarfile.GNU_FORMAT)),
    ]


def workbooks():
    """The members of an .xlsx file and of an .ods file."""
    import openpyxl

    book = openpyxl.Workbook()
    for row in [("word1", "word2", "score"), ("a", "b", 1.5), ("c", True, 2)]:
        book.active.append(row)
    book.save(buffer := io.BytesIO())
    with zipfile.ZipFile(buffer) as archive:
        names = [name for name in archive.namelist() if "theme" not in name and "Props" not in name]
        excel = {name: archive.read(name) for name in names}
    content = (
        b'<office:document-content><office:body><office:spreadsheet><table:table table:name="a">'
        b'<table:table-row table:number-rows-repeated="2"><table:table-cell office:value-type='
        b'"string" table:number-columns-repeated="2"><text:p>a<text:s text:c="2"/>b</text:p>'
        b"</table:table-cell></table:table-row></table:table></office:spreadsheet></office:body>"
        b"</office:document-content>"
    )
    kind = b"application/vnd.oasis.opendocument.spreadsheet"
    return [excel, {"mimetype": kind, "META-INF/manifest.xml": b"<a/>", "content.xml": content}]
