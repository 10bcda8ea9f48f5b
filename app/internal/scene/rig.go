package scene

// Rig is the bone cloth that is set up in the bone room.
type Rig struct {
	Source string // empty until one has been opened
}

func (r Rig) clone() Rig { return r }

// Equal reports whether r and q are set up alike.
func (r Rig) Equal(q Rig) bool { return r == q }

// OpenRig goes to the bone room, and sets it up afresh.
func OpenRig(r Rig) Edit {
	r = r.clone()
	return Edit{"Open bone cloth", func(s *Scene) { s.Workrooms.Open, s.Workrooms.Rig = BoneRoom, r.clone() }}
}
