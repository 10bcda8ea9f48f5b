//go:build cgo

package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/fit"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/web"
	"github.com/pintuck-cloth/pintuck/body/motion"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// sizesPage sets up what `pintuck fit` is given.
func (e *editor) sizesPage(column *box) {
	e.sizesToTry(column)
	e.bodiesToTry(column)
	column.cutTop(gap)
	e.posesToTry(column)
	e.rivalToTry(column)
	e.bandChooser(column)
	column.cutTop(gap / 2)
	e.mainButton(column.cutTop(controlHeight+2), e.sheetAction())
	column.cutTop(gap / 2)
	e.button(column.cutTop(controlHeight+2), e.populationAction())
	if e.fit.sheet == "" {
		return
	}
	row, sheet := e.heading(column, "Last sheet"), e.fit.sheet
	e.button(row.cutRight(72).inset(0, 2), action{name: "Open the sheet", label: "Open", tip: "Show " + sheet + " in your browser", run: func() {
		go func() { // it may not return until the browser is closed
			if err := web.Open(sheet); err != nil {
				e.errands.post(func() { e.notice = problem(err) })
			}
		}()
	}})
	for _, line := range e.fit.summary {
		if detail := strings.TrimSpace(line); detail != line {
			e.paragraph(column, small, softInk, userfile.Capitalised(detail))
		} else {
			e.paragraph(column, small, ink, userfile.Capitalised(line))
		}
	}
}

func (e *editor) sizesToTry(column *box) {
	sizes, row := e.scene.Workrooms.Fit.Sizes, e.heading(column, "Sizes")
	b := e.wearer()
	some := action{
		name: "Five round this body", tip: "Try the size that is nearest to the body, and two on either side of it", disabled: b == nil || b.Measurements == nil,
		run: func() { e.edit(scene.TrySizes(fit.SizesRound(b.NearestSize())...)) },
	}
	if d := e.scene.Garments[e.selection.layer].Draft; d != nil && d.Sizes != nil {
		some = action{name: "All of the nest", tip: "Try every size of the graded pattern", run: func() { e.edit(scene.TrySizes(d.Sizes[:min(len(d.Sizes), scene.MaxSizes)]...)) }}
	}
	e.button(row.cutRight(150).inset(0, 2), some)
	f := field{name: "sizes to try", tip: "Size codes, with commas between them", text: strings.Join(sizes, ","), hint: "As the garments are cut", ink: ink, edge: hairline}
	text, entered := e.enter(column.cutTop(controlHeight), f)
	if !entered {
		return
	}
	var failure error
	sizes = nil
	for _, code := range sizeList(text) {
		size, err := fit.SizeName(e.scene, code)
		sizes, failure = append(sizes, size), cmp.Or(failure, err)
	}
	if len(sizes) > scene.MaxSizes {
		failure = fmt.Errorf("%d sizes are over the limit of %d", len(sizes), scene.MaxSizes)
	}
	e.editUnless(failure, scene.TrySizes(sizes...))
}

func (e *editor) bodiesToTry(column *box) {
	wearers, row := e.scene.Workrooms.Fit.Bodies, e.heading(column, "Bodies")
	e.button(row.cutRight(150).inset(0, 2), action{
		name: "Add this body", tip: "Add the body as it is now. Then change it, or choose another, and add that too",
		disabled: len(wearers) >= scene.MaxBodies || slices.ContainsFunc(wearers, e.scene.Body.Equal),
		run:      func() { e.edit(scene.TryBodies(append(slices.Clone(wearers), e.scene.Body)...)) },
	})
	if len(wearers) == 0 {
		e.paragraph(column, small, softInk, "Only the body that is on the stage.")
	}
	for i, b := range wearers {
		row := column.cutTop(24)
		e.iconButton(row.cutRight(row.h), action{name: fmt.Sprint("remove body ", i+1), icon: "close", tip: "Leave this body out", run: func() {
			e.edit(scene.TryBodies(slices.Delete(slices.Clone(wearers), i, i+1)...))
		}})
		e.text(row, small, ink, flushLeft, userfile.Capitalised(fit.BodyName(b)))
	}
}

func (e *editor) posesToTry(column *box) {
	chosen := e.scene.Workrooms.Fit.Poses
	var poses []action
	for _, name := range motion.PoseNames()[1:] {
		others := slices.DeleteFunc(slices.Clone(chosen), func(typed string) bool {
			pose, _ := motion.ParsePose(typed)
			return pose == name
		})
		a := action{name: "try " + name, label: e.poseAction(name).text(), tip: "Try this pose too, or leave it out", chosen: len(others) < len(chosen)}
		if a.run = func() { e.edit(scene.TryPoses(append(others, name)...)) }; a.chosen {
			a.run = func() { e.edit(scene.TryPoses(others...)) }
		}
		poses = append(poses, a)
	}
	label := cmp.Or(userfile.Capitalised(strings.Join(chosen, ", ")), "As on the stage")
	e.sheetButton(e.labelled(column, "Poses"), action{name: "Poses to try", label: fmt.Sprintf("%.20s", label), tip: "The poses to try, besides standing"}, rowsFor(poses, 2),
		func(sheet *box) { e.grid(sheet, 2, poses) })
}

func (e *editor) rivalToTry(column *box) {
	against, label := e.scene.Workrooms.Fit.Against, "Nothing"
	_, compared := e.scene.Version(against)
	rivals := []action{{name: "against nothing", label: label, tip: "Try only this design", chosen: !compared, run: func() { e.edit(scene.CompareWith("")) }}}
	for _, v := range e.scene.Versions {
		rivals = append(rivals, action{name: "against version " + v.Name, label: v.Name, tip: "Try this version beside the design", chosen: v.Name == against, run: func() { e.edit(scene.CompareWith(v.Name)) }})
	}
	if compared {
		label = fmt.Sprintf("%.20s", against)
	}
	e.chooser(e.labelled(column, "Against"), action{name: "Against list", label: label, tip: "Compare the design, side by side, with one that you have kept as a version"}, rivals)
}
