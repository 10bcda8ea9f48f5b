package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
)

type libraryList struct {
	Kind   *string `arg:"" optional:"" help:"One of styles, parts, fabrics, bodies, accessories and prints. The default is all."`
	Search string  `placeholder:"WORDS" help:"List only those with all these words in their name, slot, tags, description or fibre. #WORD must be a whole tag."`
	JSON   bool    `help:"Write a JSON list in place of the table."`
}

// Help adds to the command's --help.
func (*libraryList) Help() string {
	return `Examples:

	pintuck library list
	pintuck library list fabrics --search "cotton knit" --json`
}

// listedModule is an item of the JSON list.
type listedModule struct {
	ID     string   `json:"id"`
	Kind   string   `json:"kind"`
	Group  string   `json:"group"`
	Name   string   `json:"name"`
	About  string   `json:"about"`
	Detail string   `json:"detail"`
	Tags   []string `json:"tags"`
	Own    bool     `json:"own"`
}

// Run fails if the store cannot be read, for a script would take the built-in modules for all there are.
func (c *libraryList) Run() error {
	kinds := library.Kinds()
	if c.Kind != nil {
		kind, err := library.ParseKind(*c.Kind)
		if kinds = []library.Kind{kind}; err != nil {
			return err
		}
	}
	modules, refusal := library.OpenUsual()
	defer modules.Close() //nolint:staticcheck // there is a library even with an error
	all := []listedModule{}
	for _, kind := range kinds {
		found, err := modules.Find(kind, c.Search)
		if err != nil {
			return err
		}
		for _, m := range found {
			all = append(all, listedModule{m.ID, kind.String(), m.Group, m.Name, m.About, m.Detail, append([]string{}, m.Tags...), m.Own})
		}
	}
	write := printModules
	if c.JSON {
		write = printJSON
	}
	if err := write(all); err != nil {
		return err
	}
	return refusal
}

func printModules(all []listedModule) error {
	if len(all) == 0 {
		tell("no module has those words")
		return nil
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tkind\tname\tdetail\ttags")
	for _, m := range all {
		kind := m.Kind
		if m.Group != "" {
			kind += ": " + m.Group
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", m.ID, kind, printable(m.Name), printable(m.Detail), printable(strings.Join(m.Tags, ", ")))
	}
	err := table.Flush()
	for line := range strings.Lines(text.String()) {
		printRow("%s", strings.TrimSuffix(line, "\n"))
	}
	return err
}
