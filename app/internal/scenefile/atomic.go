package scenefile

import "github.com/pintuck-cloth/pintuck/app/internal/atomicfile"

// WriteAtomically is atomicfile.Write.
func WriteAtomically(path string, data []byte) error { return atomicfile.Write(path, data) }
