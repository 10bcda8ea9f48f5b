package userfile

import "fmt"

// Counted words how many of a thing a file has, as in "1 hole" and "2 holes".
func Counted(count int, thing string) string {
	if count != 1 {
		thing += "s"
	}
	return fmt.Sprintf("%d %s", count, thing)
}
