package syntax

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTokenize(t *testing.T) {
	for text, want := range map[string]string{
		"Pay £13.95 and/or 1,200 by e-mail.":             "Pay £ 13.95 and/or 1,200 by e-mail .",
		"The tenant’s rent isn't O'Brien's.":             "The tenant ’s rent is n't O'Brien 's .",
		"A 2021. évi 12. § (3) bekezdése, 15%-os áfa.":   "A 2021. évi 12. § ( 3 ) bekezdése , 15%-os áfa .",
		"adó- és vám-, illetve díjtétel":                 "adó- és vám- , illetve díjtétel",
		"Pagal 38² str. 5 d. (žr. www.vmi.lt/a?b=c).":    "Pagal 38² str. 5 d. ( žr. www.vmi.lt/a?b=c ) .",
		"Wait... then write to a.b@example.org (today.)": "Wait . . . then write to a.b@example.org ( today . )",
		"": "",
	} {
		var got []string
		for _, token := range Tokenize(text, []string{"'s", "n't"}) {
			assert.Equal(t, token.Text, token.Of(text))
			got = append(got, token.Text)
		}
		assert.Equal(t, want, strings.Join(got, " "))
	}
}

func TestFeatures(t *testing.T) {
	f := Features("Mood=Cnd,Pot|Number=Sing|Number[psor]=Plur")
	assert.Equal(t, "Sing", f.Get("Number"))
	assert.True(t, f.Has("Mood=Pot|Number[psor]=Plur"))
	assert.False(t, f.Has("Number=Plur"))
	assert.Equal(t, Features("Case=Acc|Number=Plur|Number[psor]=Plur"), f.With("Number=Plur|Mood=|Case=Acc"))
}
