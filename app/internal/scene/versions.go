package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Version is a design that has been put by under a name.
type Version struct {
	Name   string
	Design Scene // with its own drape, and no versions
}

// MaxVersions is the most that a scene may have.
const MaxVersions = 1000

// Version returns the version of that name.
func (s Scene) Version(name string) (Version, bool) {
	if at := s.versionAt(name); at >= 0 {
		return s.Versions[at], true
	}
	return Version{}, false
}

// Departed reports whether the design is no longer that of the current version, or there is none.
func (s Scene) Departed() bool {
	v, ok := s.Version(s.Current)
	return !ok || !s.SameDesign(v.Design)
}

// UsualVersionName is what the next version is called if it is given no name.
func (s Scene) UsualVersionName() string {
	return s.freeName(fmt.Sprint("Version ", len(s.Versions)+1))
}

// Draped returns the scene with its cloth lying as given, in any version of the same design too. With nil it stays as it is.
func (s Scene) Draped(lying *Drape) Scene {
	if lying == nil {
		return s
	}
	s.Drape, s.Versions = lying, slices.Clone(s.Versions)
	for i, v := range s.Versions {
		if s.SameDesign(v.Design) && (v.Name == s.Current || v.Design.Drape == nil) {
			s.Versions[i].Design.Drape = lying
		}
	}
	return s
}

// AddVersion keeps the design, with its cloth lying as given if that is known, under a name.
// A name that is empty or taken gets a number.
func AddVersion(name string, lying *Drape) Edit {
	return Edit{"Add version", func(s *Scene) { s.addVersion(name, lying) }}
}

// UpdateVersion makes the version of that name the design as it is now.
func UpdateVersion(name string, lying *Drape) Edit {
	return Edit{"Update version", func(s *Scene) {
		if at := s.versionAt(name); at >= 0 {
			s.Versions[at].Design, s.Current = s.Design(lying), name
		}
	}}
}

// RenameVersion gives a version another name, with a number if that is taken.
func RenameVersion(name, to string) Edit {
	return Edit{"Rename version", func(s *Scene) {
		if at := s.versionAt(name); at >= 0 && strings.TrimSpace(to) != "" {
			s.Versions[at].Name = ""
			s.Versions[at].Name = s.freeName(to)
			for _, reference := range []*string{&s.Current, &s.Workrooms.Fit.Against} {
				if *reference == name {
					*reference = s.Versions[at].Name
				}
			}
		}
	}}
}

// DeleteVersion forgets a version. The design on the figure stays.
func DeleteVersion(name string) Edit {
	return Edit{"Delete version", func(s *Scene) {
		if s.Versions = slices.DeleteFunc(s.Versions, func(v Version) bool { return v.Name == name }); s.Current == name {
			s.Current = ""
		}
	}}
}

// FlipTo puts the version of that name on the figure, draped as it was. The design that it replaces, whose cloth lies as given,
// becomes a version of its own unless it is one already.
func FlipTo(name string, lying *Drape) Edit {
	return Edit{"Flip to version", func(s *Scene) {
		if s.versionAt(name) < 0 {
			return
		}
		if *s = s.Draped(lying); !slices.ContainsFunc(s.Versions, func(v Version) bool { return s.SameDesign(v.Design) }) {
			if !s.addVersion(s.draftName(), lying) {
				return
			}
		}
		versions, workrooms := s.Versions, s.Workrooms
		*s = versions[s.versionAt(name)].Design.Clone()
		if s.Versions, s.Current, s.Workrooms = versions, name, workrooms; s.Drape != nil {
			s.Drape = new(*s.Drape) // a drape is taken up only once, and this may be the one that the changed design began from
		}
	}}
}

// draftName is for a version that is kept unasked.
func (s Scene) draftName() string {
	const mark = ", changed"
	if from, _, _ := strings.Cut(s.Current, mark); from != "" {
		return from + mark
	}
	return ""
}

func (s *Scene) addVersion(name string, lying *Drape) (added bool) {
	if len(s.Versions) >= MaxVersions {
		return false
	}
	s.Current = s.freeName(cmp.Or(strings.TrimSpace(name), s.UsualVersionName()))
	s.Versions = append(s.Versions, Version{s.Current, s.Design(lying)})
	return true
}

// Design returns the scene without its versions and workrooms, and with its cloth lying as given.
func (s Scene) Design(lying *Drape) Scene {
	s.Drape, s.Versions, s.Current, s.Workrooms = lying, nil, "", Workrooms{}
	return s.Clone()
}

func (s Scene) versionAt(name string) int {
	return slices.IndexFunc(s.Versions, func(v Version) bool { return v.Name == name })
}

// freeName returns what was typed as one short line that no version is called yet.
func (s Scene) freeName(typed string) string {
	const longest = 80 // characters
	wanted := fmt.Sprintf("%.*s", longest, strings.Join(strings.Fields(strings.ToValidUTF8(typed, "?")), " "))
	name := wanted
	for n := 2; s.versionAt(name) >= 0; n++ {
		name = fmt.Sprintf("%s (%d)", wanted, n)
	}
	return name
}
