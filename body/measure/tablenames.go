package measure

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// tableNames are what tables call the kinds besides our own names, in lower case and without spaces.
var tableNames = [KindCount]string{
	Height:          "stature bodyheight totalheight standingheight 身高", //nolint:misspell // not the weight
	BustHeight:      "chestheight bustpointheight busttofloor",
	WaistHeight:     "waisttofloor 腰围高",
	HipHeight:       "hipsheight seatheight hiptofloor",
	Inseam:          "crotchheight insideleg insideleglength inseamlength inleg crotchtofloor",
	Head:            "头围",
	Neck:            "midneck 颈围",
	Bust:            "chest fullbust bustfull bustchest chestbust 胸围",
	Underbust:       "lowbust bustunder ribcage 下胸围",
	Waist:           "naturalwaist waistnatural 腰围",
	HighHip:         "highhips hiphigh hipshigh upperhip tophip",
	Hip:             "hips fullhip fullhips hipfull hipsfull lowhip hiplow seat buttock buttocks 臀围",
	Thigh:           "upperthigh 大腿围",
	UpperArm:        "bicep biceps toparm",
	ShoulderWidth:   "shoulder shoulders shoulderbreadth shouldertoshoulder acrossshoulder acrossshoulders biacromialbreadth 肩宽",
	AcrossBack:      "backwidth crossback",
	BustPoints:      "bustpointwidth bustspan apextoapex bustpointtobustpoint",
	BackWaistLength: "napetowaist backwaist backnecktowaist centrebacklength centerbacklength waistbacklength",
	ArmLength:       "shouldertowrist 全臂长",
	ShoulderSlope:   "shoulderangle",
}

var kindsByName = func() map[string]Kind {
	kinds := map[string]Kind{}
	for k := range Kind(KindCount) {
		for _, name := range append(strings.Fields(tableNames[k]), strings.ReplaceAll(k.String(), "_", "")) {
			kinds[name] = k
			if k >= Head && k <= Wrist {
				for _, girth := range []string{"circumference", "circ", "girth", "size", "measurement", "round", "around"} {
					kinds[name+girth] = k
				}
				kinds["round"+name], kinds["around"+name] = k, k
			}
		}
	}
	return kinds
}()

// ansurColumns are the columns of the US Army's survey ANSUR II that are taken where we take them, but for the waist.
// Its buttockheight is not among them: that is where the seat stands out most, not where its girth is largest.
var ansurColumns = []string{
	"stature", "chestheight", "crotchheight", "headcircumference", "neckcircumference",
	"chestcircumference", "waistcircumference", "buttockcircumference", "thighcircumference",
	"calfcircumference", "anklecircumference", "wristcircumference", "biacromialbreadth",
}

// navelToWaist is how much less a tailor's waist is than the girth at the navel, which ANSUR gives, m.
const navelToWaist = 0.04

// role is what a column holds.
type role uint8

const (
	ignored role = iota
	holdsValue
	holdsName
	holdsFigure
	holdsUnit
)

var rolesByName = map[string]role{
	"name": holdsName, "fullname": holdsName, "person": holdsName, "customer": holdsName, "client": holdsName, "model": holdsName,
	"firstname": holdsName, "clientname": holdsName, "customername": holdsName, "modelname": holdsName,
	"size": holdsName, "id": holdsName, "subject": holdsName, "subjectid": holdsName, "姓名": holdsName,
	"sex": holdsFigure, "gender": holdsFigure, "figure": holdsFigure, "性别": holdsFigure,
	"unit": holdsUnit, "units": holdsUnit,
}

// heading is what the name of a column says about it.
type heading struct {
	role role
	kind Kind
	unit scale
	key  string // the name in lower case, without its unit, spaces and punctuation
}

// isOwnName tells a person's name from a size or a number, which serves only where there is none.
func (h heading) isOwnName() bool { return strings.HasSuffix(h.key, "name") }

var (
	// instruction is what a form adds to a name to say how the tape is held, as a key has it.
	instruction = regexp.MustCompile(`^your|(at|a?round)?(the)?(fullest|widest|largest|narrowest|smallest)(point|part)?$|(without|no)shoes$|barefoot$`)
	headingWord = regexp.MustCompile(`[\pL\d]+|["°]`)
	itemMark    = regexp.MustCompile(`^(\d\d?|[A-Za-z]) ?[-–.):] `) // by which a form refers to its drawing
)

func wordsOf(text string) []string {
	const longest = 200 // bytes; more is prose
	return headingWord.FindAllString(strings.ToLower(norm.NFKC.String(text[:min(len(text), longest)])), -1)
}

// parseHeading reads a name such as "High hip (cm)", "bust_in", "3. Waist" or "Sex".
func parseHeading(text string) (h heading) {
	words := wordsOf(text[len(itemMark.FindString(text)):])
	if last := len(words) - 1; last >= 0 && scaleWords[words[last]] != (scale{}) {
		h.unit, words = scaleWords[words[last]], words[:last]
		if last > 0 && words[last-1] == "in" { // "waist in cm"
			words = words[:last-1]
		}
	}
	h.key = strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == `"` }), "")
	h.key = instruction.ReplaceAllString(h.key, "")
	h.role = rolesByName[h.key]
	if kind, ok := kindsByName[h.key]; ok {
		h.role, h.kind = holdsValue, kind
		return h
	}
	for _, unit := range []scale{centimetre, millimetre, inch} { // "heightCm"
		if kind, ok := kindsByName[strings.TrimSuffix(h.key, unit.name)]; ok {
			h.role, h.kind, h.unit = holdsValue, kind, unit
		}
	}
	return h
}

// figureIn returns the figure that the words of text name, or "" if they name none or both.
func figureIn(text string, shortestWord int) (figure string) {
	for _, word := range wordsOf(text) {
		if whose := figureWords[word]; whose != "" && len(word) >= shortestWord {
			if figure != "" && whose != figure {
				return ""
			}
			figure = whose
		}
	}
	return figure
}
