package scene

// Lesson is what is set up in the classroom.
type Lesson struct {
	Name string // empty until one has been opened
}

func (l Lesson) clone() Lesson { return l }

// Equal reports whether l and m are set up alike.
func (l Lesson) Equal(m Lesson) bool { return l == m }

// OpenLesson goes to the classroom, and sets it up afresh.
func OpenLesson(l Lesson) Edit {
	l = l.clone()
	return Edit{"Open lesson", func(s *Scene) { s.Workrooms.Open, s.Workrooms.Lesson = Classroom, l.clone() }}
}
