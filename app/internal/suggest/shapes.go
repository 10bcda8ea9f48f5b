package suggest

// line is what a run of edges is called in a garment.
type line int

const (
	hem line = iota
	side
	armhole
	shoulder
	neck
	centre
	sleeveCap
	inseam
	crotch
	waist
	yoke
	princess
	overarm
	lineCount
)

// kind is what a piece is cut as.
type kind int

const (
	bodice kind = iota
	belowYoke
	yokePiece
	centrePanel // of a bodice with princess seams
	sidePanel
	sleeve
	halfSleeve // whose centre is the top of the arm
	leg
	skirt
	gore
)

// bounds is the least and the most that a figure usually is.
type bounds struct{ low, high float64 }

func (b bounds) miss(x, scale float64) float64 {
	miss := max(b.low-x, x-b.high, 0) / scale
	return miss * miss
}

// expected is one line of a shape.
type expected struct {
	line    line
	heading bounds // of its chord, degrees counter-clockwise from the right
	length  bounds // m
	bulge   bounds // out of the piece, as a share of the chord
}

// shape is a kind of piece as it is drawn upright, counter-clockwise. A half has the centre of the body on its left.
type shape struct {
	kind  kind
	whole bool
	lines []expected
	doubt float64 // for a shape that much else resembles
}

var (
	straight = bounds{-0.012, 0.012}
	gentle   = bounds{-0.08, 0.08}

	bodiceHem     = expected{hem, bounds{-20, 25}, bounds{0.1, 0.7}, bounds{-0.12, 0.15}}
	bodiceSide    = expected{side, bounds{65, 115}, bounds{0.08, 1.4}, gentle}
	bodiceArmhole = expected{armhole, bounds{78, 145}, bounds{0.1, 0.45}, bounds{-0.5, -0.05}}
	shoulderLine  = expected{shoulder, bounds{140, 185}, bounds{0.015, 0.25}, gentle}
	halfNeck      = expected{neck, bounds{182, 262}, bounds{0.04, 0.45}, bounds{-0.45, 0}}
	panelSide     = expected{side, bounds{55, 110}, bounds{0.15, 1.4}, bounds{-0.3, 0.1}}
	panelArmhole  = expected{armhole, bounds{65, 135}, bounds{0.03, 0.18}, bounds{-0.3, 0.03}}
	goreSide      = expected{side, bounds{86, 120}, bounds{0.25, 1.3}, bounds{-0.05, 0.06}}
	wholeNeck     = expected{neck, bounds{170, 190}, bounds{0.1, 0.9}, bounds{-1.6, -0.01}}
	skirtSide     = expected{side, bounds{80, 182}, bounds{0.25, 1.3}, bounds{-0.03, 0.1}}
)

func centreLine(least float64) expected {
	return expected{centre, bounds{268, 272}, bounds{least, 1.6}, bounds{-0.02, 0.02}}
}

func (e expected) mirrored() expected {
	e.heading = bounds{360 - e.heading.high, 360 - e.heading.low}
	return e
}

var shapes = []shape{
	{kind: bodice, lines: []expected{bodiceHem, bodiceSide, bodiceArmhole, shoulderLine, halfNeck, centreLine(0.1)}},
	{kind: bodice, whole: true, lines: []expected{
		{hem, bounds{-8, 8}, bounds{0.2, 1.6}, bounds{-0.1, 0.25}}, bodiceSide, bodiceArmhole, shoulderLine,
		wholeNeck, shoulderLine.mirrored(), bodiceArmhole.mirrored(), bodiceSide.mirrored(),
	}},
	{kind: centrePanel, doubt: 0.2, lines: []expected{{hem, bodiceHem.heading, bounds{0.04, 0.3}, gentle}, panelSide, panelArmhole, shoulderLine, halfNeck, centreLine(0.1)}},
	{kind: centrePanel, whole: true, doubt: 0.2, lines: []expected{
		{hem, bounds{-8, 8}, bounds{0.08, 0.6}, gentle}, panelSide, panelArmhole, shoulderLine, wholeNeck, shoulderLine.mirrored(), panelArmhole.mirrored(), panelSide.mirrored(),
	}},
	{kind: sidePanel, doubt: 0.5, lines: []expected{
		{hem, bounds{-25, 25}, bounds{0.04, 0.35}, gentle}, {side, bodiceSide.heading, bodiceSide.length, bounds{-0.16, 0.08}},
		{armhole, bounds{100, 175}, bounds{0.03, 0.2}, bounds{-0.5, 0}}, {princess, bounds{230, 290}, bounds{0.15, 1.4}, bounds{-0.15, 0.3}},
	}},
	{kind: halfSleeve, doubt: 1.2, lines: []expected{
		{hem, bounds{-12, 15}, bounds{0.07, 0.45}, gentle}, {side, bounds{55, 115}, bounds{0.015, 0.7}, gentle},
		{sleeveCap, bounds{125, 165}, bounds{0.14, 0.5}, bounds{-0.15, 0.2}}, {overarm, bounds{262, 278}, bounds{0.08, 0.8}, gentle},
	}},
	{kind: gore, whole: true, doubt: 0.9, lines: []expected{
		{hem, bounds{-6, 6}, bounds{0.12, 0.9}, bounds{-0.012, 0.15}}, goreSide, {waist, bounds{170, 190}, bounds{0.05, 0.3}, bounds{-0.15, 0.012}}, goreSide.mirrored(),
	}},
	{kind: belowYoke, doubt: 0.8, lines: []expected{
		bodiceHem, bodiceSide, {armhole, bounds{95, 145}, bounds{0.08, 0.3}, bounds{-0.5, -0.1}}, {yoke, bounds{170, 185}, bounds{0.14, 0.35}, bounds{-0.01, 0.06}}, centreLine(0.25),
	}},
	{kind: yokePiece, doubt: 0.3, lines: []expected{
		{yoke, bounds{-10, 10}, bounds{0.14, 0.35}, gentle}, {armhole, bounds{65, 105}, bounds{0.02, 0.14}, gentle}, shoulderLine, halfNeck, centreLine(0.03),
	}},
	{kind: sleeve, whole: true, lines: []expected{
		{hem, bounds{-8, 8}, bounds{0.14, 0.9}, bounds{-0.1, 0.15}}, {side, bounds{55, 115}, bounds{0.015, 0.7}, gentle},
		{sleeveCap, bounds{172, 188}, bounds{0.25, 0.9}, bounds{0.13, 0.65}}, {side, bounds{245, 305}, bounds{0.015, 0.7}, gentle},
	}},
	{kind: leg, lines: []expected{
		{hem, bounds{-15, 15}, bounds{0.08, 0.6}, gentle}, {side, bounds{78, 102}, bounds{0.22, 1.3}, bounds{-0.04, 0.08}},
		{waist, bounds{155, 195}, bounds{0.12, 0.5}, gentle}, {crotch, bounds{222, 266}, bounds{0.15, 0.55}, bounds{-0.35, -0.05}},
		{inseam, bounds{262, 305}, bounds{0.03, 1}, bounds{-0.1, 0.02}},
	}},
	{kind: skirt, doubt: 0.6, lines: []expected{
		{hem, bounds{-3, 47}, bounds{0.2, 2}, bounds{-0.012, 0.22}}, skirtSide, {waist, bounds{177, 227}, bounds{0.15, 0.34}, bounds{-0.22, 0.012}},
		{centre, bounds{268, 272}, bounds{0.25, 1.3}, straight},
	}},
	{kind: skirt, whole: true, doubt: 0.5, lines: []expected{
		{hem, bounds{-3, 3}, bounds{0.4, 4}, bounds{-0.012, 0.55}}, skirtSide, {waist, bounds{177, 183}, bounds{0.3, 0.8}, bounds{-0.55, 0.012}}, skirtSide.mirrored(),
	}},
}
