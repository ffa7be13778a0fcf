package markup

var latexExamples = []example{
	{"document", "\\documentclass{article}\n\\newcommand{\\x}[1]{Not this}\nNor this.\n\\title{Fees}\n\\begin{document}\n% Not this one.\nYou pay 5\\% of the \\emph{total} price.\n\\[ x = a. b \\]\n\\end{document}\nNor this.",
		"H Fees|P You pay 5% of the total price."},
	{"paragraphs", "\\section*[Short]{How to {\\em pay}}\\label{a}\nPay by % a remark\n  post.\n\n\\noindent Or in ca%\nsh.\\par Or not.", "H How to pay|P Pay by post.|P Or in cash.|P Or not."},
	{"accents and ligatures", "\\H{o}rz\\H o k\\'erd\\'{\\i}v \\v{s}\\k{a} ``a''~-- \\S 3\\ldots{} Stra\\ss e ki\\-ad \\enquote{b}", "P őrző kérdív šą “a” – § 3… Straße kiad “b”"},
	{"references", "See section~\\ref{a} and \\href{http://a.b/%20}{the rules}~\\cite[p.~3]{b}, or \\url{http://a.b/c_d} and \\verb|a%b|.", "P See section 1 and the rules, or http://a.b/c_d and a%b."},
	{"maths", "If $n$ is \\(a + b\\), then\n\\begin{equation*}\nx = y.\n\\end{equation*}\nPay $$z$$ now.", "P If n is ￼, then ￼|P Pay ￼ now."},
	{"lists", "Bring:\n\\begin{itemize}[noitemsep]\n  \\item your passport\n  \\item[b)] a bill\n\\end{itemize}\nThanks.", "P Bring:|L your passport|L a bill|P Thanks."},
	{"table", "\\begin{tabular}{l|p{3cm}}\n\\hline\nService & Time \\\\\n\\multicolumn{2}{c}{Ten days} \\\\\n\\end{tabular}", "C Service|C Time|C Ten days"},
	{"verbatim", "\\begin{verbatim}\nNot { this.\n\\end{verbatim}\nThis.", "P This."},
	{"footnotes", "The fee\\footnote{Not {here}.} is due.\\footnote{Ask us.} Pay it.", "P The fee is due.|P Ask us.|P Pay it."},
	{"languages", "One.\n\\begin{otherlanguage}{german}\nZwei.\n\\end{otherlanguage}\nThree.\n\n\\selectlanguage{magyar}\nNégy.", "P One.|Pde Zwei.|P Three.|Phu Négy."},
	{"unfinished", "It costs $5 and \\textbf{more\n\nNext } one.", "P It costs 5 and more|P Next one."},
	{"directives", "% plainly-ignore\nOne.\n\nTwo. % plainly-ignore\n\nThree.\n%% plainly-off\nFour.\n% plainly-on\nFive.", "P! One.|P! Two.|P Three.|P! Four.|P Five."},
}
