package parts

func upperParts(slot Slot) []Part {
	part := func(name, about string, sliders []Slider, tags ...string) Part {
		return Part{Name: name, About: about, Tags: tags, Sliders: sliders}
	}
	all, lengthAndEase := Sliders(), []Slider{Length, Ease}
	switch slot {
	case Bodice:
		return []Part{
			part("tee", "An easy body that hangs from the shoulders", all, "casual", "loose", "knit"),
			part("darted", "Fitted by darts at the bust and the waist", all, "fitted", "classic", "woven"),
			part("princess", "Fitted by seams that curve from the armhole over the bust", all, "fitted", "tailored", "panels"),
			part("shirt", "Opens down the front, and has curved tails", all, "open front", "buttons", "zip", "woven"),
			part("strapless", "Close panels that grip the chest and leave the shoulders bare", all, "fitted", "evening", "bustier"),
		}
	case Neckline:
		return []Part{
			part("crew", "Round, and close to the neck", lengthAndEase, "round", "high"),
			part("scoop", "Round, wide and low", lengthAndEase, "round", "low"),
			part("v", "Comes to a point on the breastbone", lengthAndEase, "pointed", "low"),
			part("square", "Straight down from the shoulders, and straight across", lengthAndEase, "angular", "low"),
			part("boat", "Wide and shallow, along the collarbones", lengthAndEase, "bateau", "wide", "high"),
		}
	case Collar:
		return []Part{
			part("peter-pan", "Lies flat, with rounded leaves", []Slider{Length}, "flat", "round", "vintage"),
			part("shirt", "Pointed, and turned down over a stand", []Slider{Length, Flare}, "pointed", "classic", "tailored"),
			part("stand", "A mandarin band that stands round the neck", []Slider{Length}, "mandarin", "band", "high"),
			part("hood", "In two halves, worn up", lengthAndEase, "hood", "casual", "sport"),
		}
	case Sleeve:
		return []Part{
			part("cap", "Just covers the shoulder", []Slider{Length, Flare}, "short", "summer"),
			part("short", "Set in, and ends above the elbow", all, "short", "casual"),
			part("long", "Set in, and tapers to the wrist", all, "long", "classic"),
			part("puff", "Short and full, gathered at the shoulder and on elastic", lengthAndEase, "short", "gathered", "romantic"),
			part("bell", "Slim to the elbow, then flared; on a cuff it is a bishop sleeve", all, "long", "flared", "bishop"),
		}
	default:
		return []Part{
			part("barrel", "A shirt's straight band", lengthAndEase, "shirt", "tailored", "woven"),
			part("rib", "A stretchy band that hugs the arm", lengthAndEase, "knit", "elastic", "sport"),
		}
	}
}

// bodiceCut is a choice of bodice, with what the other parts ask of it.
type bodiceCut struct {
	Choice
	neck    neckCut
	sleeved bool
	toWaist bool // it ends at the waist, where a skirt or trousers are sewn on
}

// bodice is a sewn bodice's edges for other parts: front and back, then the wearer's left and right.
type bodice struct {
	halves   [2]*outline // as drawn, of the pieces that have the neckline
	necks    [2]panel    // those pieces
	armholes [2][2]run   // each from the shoulder to the armpit
}

// draftUpper cuts the bodice, and all that is sewn to its neck and its armholes.
func draftUpper(w *workroom, s sizes, d Design) {
	if !d.has(Bodice) {
		return
	}
	w.cutAs(Bodice, d[Bodice].Part)
	cut := bodiceCut{Choice: d[Bodice], neck: neckOf(s, d), sleeved: d.has(Sleeve), toWaist: d.hasLower()}
	var b bodice
	switch {
	case cut.is("darted"):
		b = draftDarted(w, s, cut)
	case cut.is("princess", "strapless"):
		b = draftPanelled(w, s, cut)
	default:
		b = draftLoose(w, s, cut)
	}
	if d.has(Sleeve) && !d[Sleeve].Own() {
		draftSleeves(w, s, b, d[Sleeve], d[Cuff])
	}
	if d.has(Collar) && !d[Collar].Own() {
		draftCollar(w, s, b, d[Collar])
	}
}

// leaveWaist notes the lower edge of a bodice's front or back, whose centre is drawn at a height, for a skirt or trousers.
func (w *workroom) leaveWaist(i int, centreY float64, edges [2]run) {
	w.waistline[i], w.waistHeight[i] = edges, float64(w.fromShoulder(facings[i]).Origin.Y())+centreY
}
