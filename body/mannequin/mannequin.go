// Package mannequin generates the shop mannequins that come with the program, and shapes them to measurements.
//
// A woman and a man, each slim and heavy, are drawn as tables of cross-sections. Each is lofted into the same cage of
// quads, smoothed by subdivision and given its finer forms. The slim woman is the template of a [body.Model], whose
// shape components are the other drawings and the traits in which people differ. [Fit] finds the betas for a person,
// and [Rig] makes the body.
package mannequin

// Names lists the figures.
func Names() []string { return []string{"woman", "man"} }
