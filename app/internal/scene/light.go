package scene

// Light is how the figure is lit, in the window and in pictures. The zero value is the usual studio.
type Light struct {
	Source   string  // a built-in studio's name, or the path of an .hdr file
	Turn     float32 // degrees, towards the camera's right
	Exposure float32 // stops
}

// MostExposure is the limit either way, in stops.
const MostExposure = 3

// SetLight lights the scene.
func SetLight(l Light) Edit { return Edit{"Change light", func(s *Scene) { s.Workrooms.Light = l }} }

// SetStudio changes only where the light comes from.
func SetStudio(source string) Edit {
	return Edit{"Change light", func(s *Scene) { s.Workrooms.Light.Source = source }}
}
