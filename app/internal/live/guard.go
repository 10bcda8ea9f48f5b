package live

import "fmt"

// guard turns a panic into an error, so that the window stays open. What it happened in cannot be trusted again, and is forgotten.
func guard(what string, forget func(), work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			forget()
			err = fmt.Errorf("the %s stopped on a fault in Pintuck (%v); no work is lost, and Reset starts it again", what, cause)
		}
	}()
	return work()
}
