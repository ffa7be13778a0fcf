package markup

var htmlExamples = []example{
	{"blocks", "<style>p{margin:0}</style><p>Terms &amp; fees <b>may</b> change.</p><script>var a = 'No. <p>Not this.'</script><ul><li>Pay online</li><li>Pay by post</li></ul>\n",
		"P Terms & fees may change.|L Pay online|L Pay by post"},
	{"page", "<!DOCTYPE html>\n<html lang=hu-HU>\n<head><meta charset=utf-8><title>Díjak</title>\n<body>\n<h1>Díj</h1>\n<p LANG=\"en\">Pay\n  now.\n<p>Igen <i lang=de>ja</i>.\n<p><span lang=lt>Taip</span>.",
		"Hhu Díjak|Hhu Díj|Pen Pay now.|Phu Igen ja.|Plt Taip."},
	{"end tags left out", "<table><tr><th>Fee<td>Ten<tr><td><p>Late fee</table><ul><li>One<ul><li>Two</ul>more<li>Three</ul>After", "C Fee|C Ten|C Late fee|L One|L Two|L more|L Three|P After"},
	{"not prose", "<pre>Code here</pre><p hidden>No.</p><svg><text>No</text></svg><textarea>No</textarea><p><code>only code</code></p><noscript><p>Yes.</p></noscript>", "P Yes."},
	{"code and marks", "<p>Type <code>a &lt; <b>b</b></code> <img src=a> now<sup><a href=#1>[1]</a></sup>, for 5 m<sup>2</sup>.</p>", "P Type a < b ￼ now, for 5 m²."},
	{"entities", "<p>a&nbsp;b o&#x30B; k&shy;i &notice R&D &#337;</p>", "P a b ő ki ¬ice R&D ő"},
	{"line breaks", "<p><b>Title</b><br>We have<br>your form.<br><br>next</p>", "P Title|P We have your form.|P next"},
	{"stray tags", "<p>One</b> two</p></div>three < four", "P One two|P three < four"},
	{"directives", "<!-- plainly-ignore --><p>One.</p><p>Two.</p>\n<!-- plainly-off -->\n<p>Three.<p>Four.\n<!-- plainly-on --><p>Five.", "P! One.|P Two.|P! Three.|P! Four.|P Five."},
}
