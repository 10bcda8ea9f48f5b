package fit

import (
	"fmt"
	"strings"
)

// Shard is one of several runs that share a job: every Count-th task, from the Index-th. Both count from 1.
type Shard struct{ Index, Count int }

// Whole is the shard that has every task.
var Whole = Shard{1, 1}

// UnmarshalText reads a shard as "I/N".
func (s *Shard) UnmarshalText(text []byte) error {
	const most = 100_000
	var rest string
	n, _ := fmt.Sscanf(strings.ReplaceAll(string(text), " ", ""), "%d/%d%s", &s.Index, &s.Count, &rest)
	if n != 2 || s.Index < 1 || s.Index > s.Count || s.Count > most {
		return fmt.Errorf("needs a number from 1 to N, a slash and N, as in 2/8, not %q", text)
	}
	return nil
}

// MarshalText writes it so.
func (s Shard) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%d/%d", s.Index, s.Count), nil }

func (s Shard) has(task int) bool { return task%s.Count == s.Index-1 }
