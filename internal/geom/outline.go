package geom

// Outline returns the sides that only one of the triangles has, each as its triangle runs.
func Outline(triangles [][3]int32) (sides [][2]int32) {
	present := make(map[[2]int32]bool, 3*len(triangles))
	for _, t := range triangles {
		for k, v := range t {
			present[[2]int32{v, t[(k+1)%3]}] = true
		}
	}
	for _, t := range triangles {
		for k, v := range t {
			if !present[[2]int32{t[(k+1)%3], v}] {
				sides = append(sides, [2]int32{v, t[(k+1)%3]})
			}
		}
	}
	return sides
}
