package draw

import "slices"

// Changed returns a copy that some changes have been made to. The methods below are only for such a copy.
func (d *Drawing) Changed(change func(*Drawing)) *Drawing {
	c := &Drawing{slices.Clone(d.Points), slices.Clone(d.Lines), slices.Clone(d.Openings)}
	change(c)
	return c
}

// Spot is a point on one side of the body or the other.
type Spot struct {
	Point
	Right bool
}

// Add adds a point, unless one is in that very place, and returns its node.
func (d *Drawing) Add(s Spot) Node {
	at := slices.IndexFunc(d.Points, func(p Point) bool { return p.Landmark == s.Landmark && p.Offset == s.Offset })
	if at < 0 {
		at, d.Points = len(d.Points), append(d.Points, s.Point)
	}
	if s.Right {
		return d.own(-Node(at + 1))
	}
	return Node(at + 1)
}

// Set replaces a point, and so its image.
func (d *Drawing) Set(n Node, p Point) { d.Points[n.index()] = p }

// Join adds a line, in the place of any between the same points.
func (d *Drawing) Join(l Line) {
	if l.Way = d.ownWay(l.Way); l.From == l.To {
		return
	}
	for _, w := range d.ways(l) {
		if at := d.LineAlong(w); at >= 0 {
			l.Mirrored = l.Mirrored || d.Lines[at].Mirrored
			d.Lines = slices.Delete(d.Lines, at, at+1)
		}
	}
	d.Lines = append(d.Lines, l)
}

// Split leads the line along a way through a node.
func (d *Drawing) Split(w Way, through Node) {
	at := d.LineAlong(w)
	if at < 0 {
		return
	}
	first, second := d.Lines[at], d.Lines[at]
	first.To, first.From, second.From, second.To = through, w.From, through, w.To
	for i, opening := range d.Openings {
		for _, side := range []Node{1, -1} {
			if own := d.ownWay(Way{side * w.From, side * w.To}); (opening == own || opening == own.back()) && (side > 0 || first.Mirrored) {
				d.Openings[i].To = d.own(side * through)
				break
			}
		}
	}
	if d.image(w) == w.back() && !d.Point(through).central() { // it crosses the centre line, so it gets a point on each side
		near := w.From
		if near*through < 0 {
			near = w.To
		}
		if first.Mirrored {
			first.From, second.To = near, -through
		}
	}
	d.Lines = slices.Delete(d.Lines, at, at+1)
	d.Join(first)
	d.Join(second)
}

// RemoveLine rubs out the line along a way, with any image of it.
func (d *Drawing) RemoveLine(w Way) {
	if at := d.LineAlong(w); at >= 0 {
		d.Lines = slices.Delete(d.Lines, at, at+1)
	}
	d.Openings = slices.DeleteFunc(d.Openings, func(w Way) bool { return d.LineAlong(w) < 0 })
}

// RemovePoint takes a point away with its lines. An outline that only passed through it stays whole.
func (d *Drawing) RemovePoint(n Node) {
	touches := func(w Way) bool { return w.From.index() == n.index() || w.To.index() == n.index() }
	var through []Line
	for _, l := range d.Lines {
		for _, w := range d.ways(l) {
			for _, way := range []Way{w, w.back()} {
				if l.Way = way; way.From == d.own(n) && l.Kind == Outline {
					through = append(through, l)
				}
			}
		}
	}
	if len(through) == 2 {
		through[0].From = through[1].To
		d.Join(through[0])
	}
	d.Lines = slices.DeleteFunc(d.Lines, func(l Line) bool { return touches(l.Way) })
	d.Openings, d.Points = slices.DeleteFunc(d.Openings, touches), slices.Delete(d.Points, n.index(), n.index()+1)
	renumber := func(w *Way) {
		for _, end := range []*Node{&w.From, &w.To} {
			if end.index() > n.index() {
				*end -= max(-1, min(*end, 1))
			}
		}
	}
	for i := range d.Lines {
		renumber(&d.Lines[i].Way)
	}
	for i := range d.Openings {
		renumber(&d.Openings[i])
	}
}

// LeaveOpen takes the cloth out of a surface's loop, or puts it back. If mirrored, it does so for the loop's image too.
func (d *Drawing) LeaveOpen(s *Surface, open, mirrored bool) {
	loops := [][]Way{s.loop}
	if image := d.imageOf(s.loop); mirrored && !slices.ContainsFunc(image, func(w Way) bool { return d.LineAlong(w) < 0 }) {
		loops = append(loops, image)
	}
	for _, loop := range loops {
		if d.Openings = slices.DeleteFunc(d.Openings, func(w Way) bool { return slices.Contains(loop, w) }); open {
			d.Openings = append(d.Openings, loop[0])
		}
	}
}

// imageOf returns a loop's mirror image, with the cloth still on its left.
func (d *Drawing) imageOf(loop []Way) (image []Way) {
	for _, w := range slices.Backward(loop) {
		image = append(image, d.image(w).back())
	}
	return image
}
