package export

import "testing"

func TestTextInATableNeverBecomesAFormula(t *testing.T) {
	for typed, want := range map[string]string{
		"=1+1": "'=1+1", "+44 20": "'+44 20", "-x": "'-x", "@SUM(A1)": "'@SUM(A1)", " =1": "' =1", "\t=1": "'\t=1",
		"Ann;=cmd()": "Ann;'=cmd()", "a\n\"=1": "a\n'\"=1", "t-shirt": "t-shirt", "a=b": "a=b", "": "",
	} {
		if got := text(typed); got != want {
			t.Errorf("%q is written %q, not %q", typed, got, want)
		}
	}
}
