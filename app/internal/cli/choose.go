package cli

import (
	"fmt"
	"strings"
)

// choose returns the one thing whose name is asked for, in any letter case, or all if none is.
func choose[T any](kind string, asked *string, all []T, name func(T) string) ([]T, error) {
	if asked == nil {
		return all, nil
	}
	for _, one := range all {
		if strings.EqualFold(name(one), *asked) {
			return []T{one}, nil
		}
	}
	return nil, fmt.Errorf("there is no %s named %q; the %[1]ss are %[3]s", kind, *asked, listed(all, name))
}

func listed[T any](all []T, name func(T) string) string {
	names := make([]string, len(all))
	for i, one := range all {
		names[i] = name(one)
	}
	return strings.Join(names, ", ")
}

// underscored spells a typed name as joints and regions are spelt.
func underscored(name string) string {
	return strings.NewReplacer("-", "_", " ", "_").Replace(strings.TrimSpace(name))
}
