package fit

import (
	"context"
	"fmt"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// posesOf returns the scene in each pose that it is to be tried in. It stands first, since ease is measured so.
func posesOf(sc scene.Scene) []scene.Scene {
	sc.Drape, sc.Versions = nil, nil
	in := func(name string) scene.Scene { return sc.With(scene.SetPose(name)) }
	poses, wanted := []scene.Scene{in("")}, []scene.Scene{sc}
	for i, name := range sc.Workrooms.Fit.Poses {
		wanted = append(wanted[:i], in(name))
	}
	for _, posed := range wanted {
		if !slices.ContainsFunc(poses, func(p scene.Scene) bool { return poseName(p) == poseName(posed) }) {
			poses = append(poses, posed)
		}
	}
	if len(poses) > 1 && scene.KindOfFile(sc.Body.Source) == scene.ScanFile { // a mesh has no joints
		for i := range poses {
			poses[i] = poses[i].With(scene.SetFitted(true))
		}
	}
	return poses
}

// settle drapes a scene from its flat pieces, as `pintuck drape` does, and reports on it. With 0 threads it uses every core.
func settle(ctx context.Context, sc scene.Scene, standing *Report, threads int) (r Report, frame *drape.Frame, err error) {
	defer func() {
		if cause := recover(); cause != nil { // one drape of hundreds must not end them all
			err = fmt.Errorf("the drape stopped on a fault in Pintuck (%v)", cause)
		}
	}()
	session, err := drape.Start(sc)
	if err != nil {
		return r, nil, err
	}
	session.SetThreads(threads)
	if _, err := session.Run(ctx, 0, func(drape.Phase, float64) {}); err != nil {
		return r, nil, err
	}
	frame = new(drape.Frame)
	session.Snapshot(frame)
	r, err = Read(frame, sc, standing)
	return r, frame, err
}

// Stand drapes a scene afresh on its standing figure, and reports on that.
func Stand(ctx context.Context, sc scene.Scene) (Report, error) {
	sc.Drape = nil
	r, _, err := settle(ctx, sc.With(scene.SetPose("")), nil, 0)
	return r, err
}

// tryOn drapes a scene in each of its poses. It shows each frame to seen, unless that is nil.
func tryOn(ctx context.Context, sc scene.Scene, threads int, seen func(*drape.Frame)) (reports []Report, err error) {
	var standing *Report
	for _, posed := range posesOf(sc) {
		r, frame, err := settle(ctx, posed, standing, threads)
		if err != nil {
			return nil, err
		}
		if reports = append(reports, r); seen != nil {
			seen(frame)
		}
		standing = &reports[0]
	}
	return reports, nil
}
