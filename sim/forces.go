package sim

// addForces enters what acts on the cloth besides its own stretch and bending, gravity and contact.
func (s *Solver) addForces() {
	if s.explicit != nil {
		s.addSpringForces()
		return
	}
	s.addStitches()
	s.addElastics()
	s.addFolds()
	s.addCurls()
	s.addTacks()
	s.addSet()
	s.addWind()
	s.addPins()
}

// readForces works out what those forces came to in the solve.
func (s *Solver) readForces() {
	s.readPins()
}
