//go:build cgo

package render

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>

// Go cannot call a C function pointer. These are the few EGL calls that a context needs, declared
// here and found at run time, so that the program builds and starts on a machine without EGL.

enum {
	EGL_NONE = 0x3038,
	EGL_OPENGL_API = 0x30A2,
	EGL_PLATFORM_SURFACELESS_MESA = 0x31DD,
	EGL_CONTEXT_MAJOR_VERSION = 0x3098,
	EGL_CONTEXT_MINOR_VERSION = 0x30FB,
	EGL_CONTEXT_OPENGL_PROFILE_MASK = 0x30FD,
	EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT = 1,
};

static struct {
	void *(*GetProcAddress)(const char *);
	void *(*GetPlatformDisplay)(unsigned, void *, const intptr_t *);
	unsigned (*Initialize)(void *, int32_t *, int32_t *);
	unsigned (*BindAPI)(unsigned);
	void *(*CreateContext)(void *, void *, void *, const int32_t *);
	unsigned (*MakeCurrent)(void *, void *, void *, void *);
	unsigned (*DestroyContext)(void *, void *);
	void *display;
} egl;

#define FIND(name) (egl.name = dlsym(library, "egl" #name))

static int loadEGL(void) {
	void *library = dlopen("libEGL.so.1", RTLD_NOW);
	return library && FIND(GetProcAddress) && FIND(GetPlatformDisplay) && FIND(Initialize) &&
		FIND(BindAPI) && FIND(CreateContext) && FIND(MakeCurrent) && FIND(DestroyContext);
}

static int openDisplay(void) {
	egl.display = egl.GetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
	return egl.display && egl.Initialize(egl.display, NULL, NULL);
}

static void closeContext(void *context) {
	egl.MakeCurrent(egl.display, NULL, NULL, NULL);
	egl.DestroyContext(egl.display, context);
}

static void *openContext(void) {
	const int32_t wanted[] = {
		EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 1,
		EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE,
	};
	void *context = egl.BindAPI(EGL_OPENGL_API) ? egl.CreateContext(egl.display, NULL, NULL, wanted) : NULL;
	if (context && !egl.MakeCurrent(egl.display, NULL, NULL, context)) {
		closeContext(context);
		return NULL;
	}
	return context;
}

static void *findFunction(const char *name) { return egl.GetProcAddress(name); }
*/
import "C"

import (
	"errors"
	"fmt"
	"sync"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// startEGL opens the one display that all hidden contexts share, and loads OpenGL's functions,
// which under EGL are the same for every context.
var startEGL = sync.OnceValue(func() error {
	if C.loadEGL() == 0 {
		return errors.New("libEGL.so.1 is missing; on Debian or Ubuntu, install libegl1 and libgl1-mesa-dri")
	}
	if C.openDisplay() == 0 {
		return errors.New("no graphics driver can draw off screen; on Debian or Ubuntu, install libegl-mesa0 and libgl1-mesa-dri")
	}
	err := gl.InitWithProcAddrFunc(func(name string) unsafe.Pointer {
		text := C.CString(name)
		defer C.free(unsafe.Pointer(text))
		return C.findFunction(text)
	})
	if err != nil {
		return fmt.Errorf("the graphics driver lacks %w", err)
	}
	return nil
})

// openHiddenContext makes a context current on this thread, with no window and no display server.
func openHiddenContext() (closeContext func(), err error) {
	if err := startEGL(); err != nil {
		return nil, err
	}
	context := C.openContext()
	if context == nil {
		return nil, errors.New("the graphics driver does not offer it")
	}
	return func() { C.closeContext(context) }, nil
}
