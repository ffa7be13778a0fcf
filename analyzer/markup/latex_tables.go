package markup

import "plainly/analyzer/prose"

// latexSymbols are the commands that stand for text.
var latexSymbols = map[string]string{
	"%": "%", "&": "&", "$": "$", "#": "#", "_": "_", "{": "{", "}": "}", "-": "\u00AD", "/": "\u200B", "@": "\u200B", "!": "\u200B",
	",": " ", ";": " ", ":": " ", " ": " ", "\t": " ", "quad": " ", "qquad": " ", "enspace": " ", "thinspace": " ", "hfill": " ", "space": " ",
	"S": "§", "textsection": "§", "P": "¶", "ldots": "…", "dots": "…", "textellipsis": "…", "textendash": "–", "textemdash": "—",
	"euro": "€", "texteuro": "€", "pounds": "£", "textsterling": "£", "copyright": "©", "textregistered": "®", "textdegree": "°",
	"textbackslash": `\`, "textasciitilde": "~", "textasciicircum": "^", "textless": "<", "textgreater": ">", "textbar": "|", "slash": "/",
	"glqq": "„", "grqq": "“", "quotedblbase": "„", "textquotedblleft": "“", "textquotedblright": "”", "textbullet": "•",
	"ss": "ß", "ae": "æ", "AE": "Æ", "oe": "œ", "o": "ø", "O": "Ø", "aa": "å", "AA": "Å", "l": "ł", "L": "Ł", "i": "i",
	"textpm": "±", "texttimes": "×", "textperthousand": "‰", "textonesuperior": "¹", "texttwosuperior": "²", "textthreesuperior": "³",
	"LaTeX": "LaTeX", "TeX": "TeX",
}

// latexAccents are the commands that put a combining mark on a letter.
var latexAccents = map[string]string{
	"`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", "=": "\u0304", "u": "\u0306", ".": "\u0307",
	`"`: "\u0308", "r": "\u030A", "H": "\u030B", "v": "\u030C", "c": "\u0327", "k": "\u0328",
}

// latexLigatures are the characters that TeX sets as another, longest first.
var latexLigatures = [][2]string{{"---", "—"}, {"--", "–"}, {"``", "“"}, {"''", "”"}, {",,", "„"}, {"`", "‘"}, {"~", " "}}

var (
	latexHeadings = set("title subtitle part chapter section subsection subsubsection paragraph subparagraph caption frametitle opening closing")
	// latexDeclarations take no argument, so a group after one is text.
	latexDeclarations = set(`noindent indent centering raggedright raggedleft bfseries itshape scshape slshape ttfamily rmfamily sffamily
		normalfont em bf it sc tt rm tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge protect relax xspace
		upshape mdseries nobreak allowbreak linebreak nolinebreak pagebreak nopagebreak sloppy vfill newblock DIFaddbegin DIFaddend DIFdelbegin DIFdelend`)
	latexBreaks = set(`par maketitle tableofcontents newpage clearpage cleardoublepage bigskip medskip smallskip appendix
		hline toprule midrule bottomrule`)
	// latexText set their argument as text, even where it is one word.
	latexText = set(`emph textbf textit textsl textsc textsf textrm textup textmd textnormal text underline uline ul uwave hl mbox fbox
		makebox framebox centerline MakeUppercase MakeLowercase uppercase lowercase added DIFadd alert hyperref
		texthungarian textenglish textlithuanian`)
	latexQuotations = set("enquote textquote blockquote say quote quotation quoting displayquote")
	latexIncludes   = set("input include subfile")
	// latexReferences print a number that only TeX knows. Hungarian's put an article before it.
	latexReferences = map[string]string{
		"ref": "1", "eqref": "1", "pageref": "1", "aref": "az 1", "Aref": "Az 1", "apageref": "az 1", "Apageref": "Az 1",
	}
	// latexOpaque gives the number of arguments of the commands that print a picture, or the words that a key stands for.
	// Most have a form with capitals too.
	latexOpaque = map[string]int{
		"autoref": 1, "cref": 1, "vref": 1, "nameref": 1, "crefrange": 2, "citet": 1, "textcite": 1, "citeauthor": 1,
		"gls": 1, "glspl": 1, "glstext": 1, "glsfirst": 1, "glsname": 1, "glsdesc": 1, "glsentrylong": 1, "glsentryshort": 1, "glsentrytext": 1,
		"glsentryname": 1, "glsxtrshort": 1, "glsxtrlong": 1, "glsxtrfull": 1, "acrshort": 1, "acrlong": 1, "acrfull": 1, "acrshortpl": 1,
		"acrlongpl": 1, "acrfullpl": 1, "ac": 1, "acs": 1, "acl": 1, "acf": 1, "acp": 1, "acsp": 1, "aclp": 1, "acfp": 1,
		"includegraphics": 1, "includesvg": 1, "var": 1,
	}
	// latexQuoted print their argument as code.
	latexQuoted = set("url texttt path nolinkurl email num SI")
	latexNotes  = set("footnote footnotetext endnote marginpar")

	// latexSilent gives the number of arguments of the commands that print no prose.
	latexSilent = map[string]int{
		"cite": 1, "citep": 1, "parencite": 1, "autocite": 1, "footcite": 1, "nocite": 1, "label": 1, "index": 1, "thanks": 1, "todo": 1,
		"documentclass": 1, "usepackage": 1, "input": 1, "include": 1, "subfile": 1, "bibliography": 1, "bibliographystyle": 1,
		"addbibresource": 1, "vspace": 1, "hspace": 1, "pagestyle": 1, "thispagestyle": 1, "pagenumbering": 1, "color": 1, "cline": 1,
		"cmidrule": 1, "author": 1, "date": 1, "hypersetup": 1, "geometry": 1, "phantom": 1, "hphantom": 1, "vphantom": 1, "linespread": 1, "hyphenation": 1,
		"setlength": 2, "addtolength": 2, "setcounter": 2, "addtocounter": 2, "newcommand": 2, "renewcommand": 2, "providecommand": 2,
		"rule": 2, "fontsize": 2, "markboth": 2, "newtheorem": 2, "footnotemark": 0, "BLOCK": 1,
		"sout": 1, "xout": 1, "st": 1, "cancel": 1, "deleted": 1, "DIFdel": 1, "newacronym": 3, "newglossaryentry": 2,
		"newenvironment": 3, "renewenvironment": 3, "addcontentsline": 3, "definecolor": 3, "NewDocumentCommand": 3,
	}
	// latexLeading gives the number of arguments that come before a command's text.
	latexLeading = map[string]int{
		"href": 1, "textcolor": 1, "colorbox": 1, "foreignlanguage": 1, "parbox": 1, "hyperlink": 1, "hypertarget": 1, "raisebox": 1,
		"glslink": 1, "glsdisp": 1, "multicolumn": 2, "multirow": 2, "resizebox": 2,
	}

	latexRawEnvironments = set(`verbatim Verbatim lstlisting minted comment alltt tikzpicture picture algorithmic filecontents thebibliography`)
	latexMath            = set(`equation align alignat flalign gather multline eqnarray displaymath math`)
	latexEnvironmentKind = map[string]prose.BlockKind{
		"itemize": prose.ListItem, "enumerate": prose.ListItem, "description": prose.ListItem, "compactitem": prose.ListItem, "compactenum": prose.ListItem,
		"tabular": prose.Cell, "tabularx": prose.Cell, "tabulary": prose.Cell, "longtable": prose.Cell, "tblr": prose.Cell,
	}

	// babelLanguages gives the tags of the names that babel and polyglossia use.
	babelLanguages = map[string]string{
		"english": "en", "british": "en", "american": "en", "ukenglish": "en", "usenglish": "en", "magyar": "hu", "hungarian": "hu",
		"lithuanian": "lt", "latvian": "lv", "estonian": "et", "finnish": "fi", "polish": "pl", "czech": "cs", "slovak": "sk",
		"german": "de", "ngerman": "de", "french": "fr", "spanish": "es", "italian": "it", "portuguese": "pt", "dutch": "nl",
		"romanian": "ro", "russian": "ru", "ukrainian": "uk", "swedish": "sv", "danish": "da", "latin": "la",
	}
)
