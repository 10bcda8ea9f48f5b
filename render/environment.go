package render

import (
	"fmt"
	"math"
	"strings"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/render/internal/ibl"
)

// Environment is the light from all round. It is never changed, so it may be shared.
type Environment struct {
	light        ibl.Light
	gain         float32    // that exposes it well
	turn         float32    // that it is given before any other, radians
	wall, ground mgl32.Vec3 // the backdrop's colours, in sRGB
}

// Lighting is how the figure is lit. The zero value is the first of the Studios, as it is.
// The light goes round with the camera, as if the figure stood on a turntable, so that its back is lit as well as its front.
type Lighting struct {
	Environment *Environment
	Turn        float32 // radians, towards the camera's right
	Exposure    float32 // stops
}

// The backdrop's usual colours.
var (
	paleWall   = mgl32.Vec3{0.755, 0.762, 0.775}
	paleGround = mgl32.Vec3{0.865, 0.860, 0.858}
)

// panel is a light in a studio. Its angles are in degrees, from the camera towards its right and upwards.
type panel struct {
	yaw, pitch, halfWidth, halfHeight float32
	radiance                          mgl32.Vec3
}

type studio struct {
	name        string
	environment func() *Environment
}

var studios = []studio{
	// The tall screen under the key is for hanging folds, which mirror only what is at eye level.
	newStudio("softbox", mgl32.Vec3{0.20, 0.19, 0.18}, mgl32.Vec3{0.30, 0.31, 0.33}, paleWall, paleGround,
		panel{50, 38, 20, 20, mgl32.Vec3{8.0, 7.95, 7.85}}, panel{40, -12, 11, 20, mgl32.Vec3{4.5, 4.5, 4.5}},
		panel{-60, 4, 12, 28, mgl32.Vec3{1.4, 1.47, 1.6}}, panel{-140, 24, 12, 24, mgl32.Vec3{4.2, 4.2, 4.4}}),
	newStudio("daylight", mgl32.Vec3{0.50, 0.45, 0.38}, mgl32.Vec3{0.52, 0.57, 0.66}, mgl32.Vec3{0.87, 0.85, 0.81}, mgl32.Vec3{0.89, 0.85, 0.79},
		panel{-62, 22, 26, 30, mgl32.Vec3{4.3, 4.5, 4.8}}, panel{70, 0, 30, 30, mgl32.Vec3{0.36, 0.31, 0.25}}),
	newStudio("evening", mgl32.Vec3{0.07, 0.06, 0.055}, mgl32.Vec3{0.10, 0.105, 0.13}, mgl32.Vec3{0.15, 0.15, 0.18}, mgl32.Vec3{0.36, 0.33, 0.32},
		panel{30, 32, 7, 7, mgl32.Vec3{66, 57, 46}}, panel{-28, 0, 6, 28, mgl32.Vec3{1.7, 1.55, 1.4}},
		panel{-125, 12, 8, 26, mgl32.Vec3{9, 10.5, 13}}, panel{130, 12, 8, 26, mgl32.Vec3{10, 9, 8}}),
}

func newStudio(name string, floor, ceiling, wall, ground mgl32.Vec3, panels ...panel) studio {
	return studio{name, sync.OnceValue(func() *Environment {
		e := newEnvironment(ibl.Paint(func(way mgl32.Vec3) mgl32.Vec3 {
			radiance := floor.Add(ceiling.Sub(floor).Mul(mgl32.Clamp(0.5+way.Y(), 0, 1)))
			for _, p := range panels {
				radiance = radiance.Add(p.radiance.Mul(p.cover(way)))
			}
			return radiance
		}))
		e.wall, e.ground = wall, ground
		return e
	})}
}

// cover is 1 within the panel's oval, and fades at its rim.
func (p panel) cover(way mgl32.Vec3) float32 {
	right, up, towards := (&Camera{Yaw: mgl32.DegToRad(p.yaw), Pitch: mgl32.DegToRad(p.pitch)}).axes()
	out := mgl32.Vec2{way.Dot(right) / mgl32.DegToRad(p.halfWidth), way.Dot(up) / mgl32.DegToRad(p.halfHeight)}.Len()
	if way.Dot(towards) < 0 {
		return 0
	}
	return mgl32.Clamp(0.5+3*(1-out), 0, 1)
}

// Studios names the built-in environments.
func Studios() (names []string) {
	for _, s := range studios {
		names = append(names, s.name)
	}
	return names
}

// Studio returns the built-in environment of that name, in any letter case.
func Studio(name string) (*Environment, bool) {
	for _, s := range studios {
		if strings.EqualFold(s.name, name) {
			return s.environment(), true
		}
	}
	return nil, false
}

// ReadEnvironment reads a panorama from a Radiance .hdr file. Whatever its brightness and its heading, it is exposed for the figure
// and turned to have its strongest light to the camera's right. The backdrop takes its tint.
func ReadEnvironment(path string) (*Environment, error) {
	panorama, err := ibl.Read(path)
	if err != nil {
		return nil, err
	}
	above := panorama.Matt(mgl32.Vec3{0, 1, 0}).Add(panorama.Matt(mgl32.Vec3{0, -1, 0}).Mul(0.1))
	if ibl.Luminance(above) < 1e-12 {
		return nil, fmt.Errorf("%s: is black all over, and would light nothing", path)
	}
	const keyYaw = 0.8 // radians
	e := newEnvironment(panorama)
	e.turn = keyYaw - float32(math.Atan2(float64(e.light.Lamps[0].Way.X()), float64(e.light.Lamps[0].Way.Z())))
	e.expose(panorama)
	for k, light := range above {
		tint := float32(math.Pow(float64(light/max(above[0], above[1], above[2])), 1/2.2))
		e.wall[k], e.ground[k] = tint*paleWall[k], tint*paleGround[k]
	}
	return e, nil
}

func newEnvironment(p *ibl.Panorama) *Environment {
	e := &Environment{light: ibl.Split(*p), wall: paleWall, ground: paleGround}
	e.expose(p)
	return e
}

// expose brings white cloth to about white, between where it faces the camera and where it faces the key.
func (e *Environment) expose(p *ibl.Panorama) {
	const white = 1.12
	e.gain = 2 * white / ibl.Luminance(p.Matt(bearing(-e.turn, 0)).Add(p.Matt(e.light.Lamps[0].Way)))
}
