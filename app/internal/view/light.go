package view

import (
	"fmt"
	"os"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/render"
)

// Environment returns the built-in studio of that name, or the usual one for "", or else reads an .hdr file.
func Environment(source string) (*render.Environment, error) {
	if studio, builtIn := render.Studio(source); builtIn || source == "" {
		return studio, nil
	}
	if _, err := os.Stat(source); err != nil && !strings.ContainsAny(source, `./\`) {
		return nil, fmt.Errorf("there is no studio or file named %q; the built-in ones are %s", source, strings.Join(render.Studios(), ", "))
	}
	return render.ReadEnvironment(source)
}

// Lighting returns a scene's light, given the environment of its source.
func Lighting(l scene.Light, environment *render.Environment) render.Lighting {
	return render.Lighting{Environment: environment, Turn: mgl32.DegToRad(l.Turn), Exposure: l.Exposure}
}
