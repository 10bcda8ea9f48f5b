package scenefile

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strings"
)

// What some system does not allow in a file's name, and the names that Windows keeps for devices.
var (
	unsafeRunes = regexp.MustCompile(`[<>:"|?*\p{Cc}]`)
	deviceName  = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)`)
)

// safeName returns the last part of a path as a name that a file can have on any system. It keeps the extension.
func safeName(name string) string {
	const longestStem, longestExtension = 48, 10 // characters, of up to 4 bytes each
	name = strings.ToValidUTF8(name[strings.LastIndexAny(name, `/\`)+1:], "_")
	name = unsafeRunes.ReplaceAllString(name, "_")
	extension := path.Ext(name)
	stem := cmp.Or(strings.TrimLeft(strings.TrimSuffix(name, extension), ". "), "file")
	if deviceName.MatchString(stem) {
		stem = "_" + stem
	}
	return strings.TrimRight(fmt.Sprintf("%.*s%.*s", longestStem, stem, longestExtension, extension), ". ")
}
