package library

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

const moduleColumns = "id, kind, grouping, name, about, detail, tags, revision"

// scanModule reads moduleColumns, and then any more.
func scanModule(scan func(into ...any) error, more ...any) (Module, error) {
	m := Module{Own: true}
	var kind, tags string
	err := scan(append([]any{&m.ID, &kind, &m.Group, &m.Name, &m.About, &m.Detail, &tags, &m.Revision}, more...)...)
	if err == nil {
		m.Tags = splitTags(tags)
		m.Kind, err = ParseKind(kind)
	}
	return m, err
}

// modules lists those that meet a condition. That is always a constant: the user's text goes in args.
func (s *store) modules(condition string, args ...any) (found []Module, err error) {
	if s.refusal != nil {
		return nil, s.refusal
	}
	rows, err := s.db.Query("SELECT "+moduleColumns+" FROM modules WHERE "+condition, args...)
	if err != nil {
		return nil, s.explain(err)
	}
	defer rows.Close()
	for rows.Next() {
		m, err := scanModule(rows.Scan)
		if err != nil {
			return nil, s.explain(err)
		}
		found = append(found, m)
	}
	return found, s.explain(rows.Err())
}

// read returns a module and its encoded content, both of one revision.
func (s *store) read(id string) (m Module, data []byte, err error) {
	if s.refusal != nil {
		return m, nil, s.refusal
	}
	row := s.db.QueryRow("SELECT "+moduleColumns+", scene FROM modules JOIN contents USING (id) WHERE id = ? AND deleted IS NULL", id)
	if m, err = scanModule(row.Scan, &data); errors.Is(err, sql.ErrNoRows) {
		return m, nil, missing(id)
	}
	return m, data, s.explain(err)
}

// value reads one cell, and leaves into as it is if there is none.
func (s *store) value(into any, query string, args ...any) error {
	if s.refusal != nil {
		return s.refusal
	}
	if err := s.db.QueryRow(query, args...).Scan(into); !errors.Is(err, sql.ErrNoRows) {
		return s.explain(err)
	}
	return nil
}

func (s *store) stamp() (writes int64, err error) {
	err = s.value(&writes, "SELECT writes FROM stamp")
	return writes, err
}

// small reports whether a module's content can be read without a wait, as a scan's may not.
func (s *store) small(id string) (small bool) {
	return s.value(&small, "SELECT length(scene) < 2e6 FROM contents WHERE id = ?", id) == nil && small
}

func (s *store) thumbnail(id string) (picture []byte, err error) {
	err = s.value(&picture, "SELECT picture FROM thumbnails WHERE id = ?", id)
	return picture, err
}

type statement struct {
	sql  string
	args []any
}

func do(sql string, args ...any) statement { return statement{sql, args} }

// write runs statements as one transaction. If the first changes no row, nothing is written and it returns unmet.
func (s *store) write(unmet error, statements ...statement) error {
	if err := cmp.Or(s.refusal, s.readOnly); err != nil {
		return err
	}
	var changed int64
	err := s.transact(func(tx *sql.Tx, _ int) error {
		for i, step := range append(statements, do("UPDATE stamp SET writes = writes + 1")) {
			result, err := tx.Exec(step.sql, step.args...)
			if err == nil && i == 0 {
				changed, err = result.RowsAffected()
			}
			if err != nil || changed == 0 {
				return err
			}
		}
		return nil
	})
	if err != nil || changed == 0 {
		return cmp.Or(s.cannotWrite(err), unmet)
	}
	return nil
}

// put adds a module, or replaces the revision before it.
func (s *store) put(m Module, data, picture []byte) error {
	return s.write(fmt.Errorf("%s: %w", m.Name, ErrStale),
		do(`INSERT INTO modules (`+moduleColumns+`) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
			ON CONFLICT DO UPDATE SET grouping = ?3, name = ?4, about = ?5, detail = ?6, tags = ?7, revision = ?8
			WHERE revision = ?8 - 1 AND deleted IS NULL`,
			m.ID, m.Kind.String(), m.Group, m.Name, m.About, m.Detail, joinTags(m.Tags), m.Revision),
		do("REPLACE INTO contents VALUES (?, ?)", m.ID, data),
		do("DELETE FROM thumbnails WHERE id = ?", m.ID),
		do("INSERT INTO thumbnails SELECT ?1, ?2 WHERE length(?2) > 0", m.ID, picture))
}

func (s *store) setThumbnail(id string, revision int, picture []byte) error {
	return s.write(nil, do("REPLACE INTO thumbnails SELECT id, ? FROM modules WHERE id = ? AND revision = ?", picture, id, revision))
}

// delete also forgets for good the modules that were deleted long ago.
func (s *store) delete(id string, now time.Time) error {
	return s.write(missing(id),
		do("UPDATE modules SET deleted = ? WHERE id = ? AND deleted IS NULL", now.UnixMilli(), id),
		do("DELETE FROM modules WHERE deleted < ?", now.Add(-KeptFor).UnixMilli()))
}

func (s *store) restore(id, name string) error {
	return s.write(nil, do("UPDATE modules SET deleted = NULL, name = ?, revision = revision + 1 WHERE id = ? AND deleted IS NOT NULL", name, id))
}
