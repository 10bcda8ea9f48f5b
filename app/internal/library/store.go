package library

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
)

// migrations take a store from each user_version to the next. One that has been released is never changed.
var migrations = []string{`
	CREATE TABLE modules (
		id TEXT PRIMARY KEY, kind TEXT NOT NULL, grouping TEXT NOT NULL,
		name TEXT NOT NULL, about TEXT NOT NULL, detail TEXT NOT NULL, tags TEXT NOT NULL,
		revision INTEGER NOT NULL,
		deleted INTEGER -- Unix time, ms
	) STRICT;
	CREATE TABLE contents (id TEXT PRIMARY KEY REFERENCES modules ON DELETE CASCADE, scene BLOB NOT NULL) STRICT;
	CREATE TABLE thumbnails (id TEXT PRIMARY KEY REFERENCES modules ON DELETE CASCADE, picture BLOB NOT NULL) STRICT;
	CREATE TABLE stamp (writes INTEGER NOT NULL) STRICT;
	INSERT INTO stamp VALUES (0);`,
}

const (
	applicationID = 0x5074636b       // "Ptck", which tells a store from other databases
	patience      = 20 * time.Second // with another Pintuck that is writing
)

// store is the SQLite file of the user's modules.
type store struct {
	path    string
	db      *sql.DB
	refusal error // why there is no db

	readOnly error // why it takes no changes, if it can only be read
}

func openStore(path string) *store {
	s := &store{path: path}
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil {
		// A write takes its lock at once, so that it waits for another and does not fail halfway; and it is on the disk when it returns.
		err = s.open(url.Values{"_txlock": {"immediate"}, "_pragma": {"synchronous(full)", "foreign_keys(on)"}})
	}
	if _, noFolder := errors.AsType[*fs.PathError](err); noFolder || slices.Contains(diskFaults, code(err)) {
		_ = s.close()
		s.readOnly = s.cannotWrite(err)
		err = s.openToRead()
	}
	if err != nil {
		_ = s.close()
		s.db, s.refusal = nil, fmt.Errorf("%w; it was left as it is, and only the built-in modules can be used", s.explain(err))
	}
	return s
}

// diskFaults are what SQLite says of a disk that is read-only or full, on which it cannot even read in its usual way.
var diskFaults = []int{codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN, codes.SQLITE_FULL, codes.SQLITE_IOERR}

// openToRead opens the store without writing beside it. Where there is none, an empty one in memory stands in.
func (s *store) openToRead() (err error) {
	if !holdsData(s.path) {
		if s.db, err = sql.Open("sqlite", ":memory:"); err == nil {
			s.db.SetMaxOpenConns(1) // each would have a database of its own
			_, err = s.db.Exec(strings.Join(migrations, "\n"))
		}
		return err
	}
	if holdsData(s.path + "-wal") { // changes that are not in the file itself yet
		return s.open(url.Values{"mode": {"ro"}})
	}
	return s.open(url.Values{"immutable": {"1"}})
}

func holdsData(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0
}

func (s *store) open(settings url.Values) error {
	path, err := filepath.Abs(s.path)
	if err != nil {
		return err
	}
	settings.Add("_pragma", fmt.Sprintf("busy_timeout(%d)", patience.Milliseconds()))
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: settings.Encode()}
	if s.db, err = sql.Open("sqlite", address.String()); err != nil {
		return err
	}
	version, err := versionOf(s.db)
	if err == nil {
		err = s.inspect()
	}
	if err != nil || version == len(migrations) {
		return err
	}
	return s.migrate()
}

// versionOf refuses a database that this program must not write to.
func versionOf(db interface {
	QueryRow(query string, args ...any) *sql.Row
}) (version int, err error) {
	var owner, tables int
	err = db.QueryRow(`SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id`).Scan(&version, &owner, &tables)
	switch {
	case err != nil:
		return 0, err
	case version < 0 || owner != applicationID && (tables > 0 || version > 0):
		return 0, errors.New("is a database, but not Pintuck's library")
	case version > len(migrations):
		return 0, fmt.Errorf("is from a newer Pintuck: its version is %d, and this one reads up to %d", version, len(migrations))
	}
	return version, nil
}

func (s *store) inspect() error {
	var finding string
	if err := s.db.QueryRow("PRAGMA quick_check(1)").Scan(&finding); err != nil || finding == "ok" {
		return err
	}
	return fmt.Errorf("is damaged: %s", oneLine(strings.TrimPrefix(finding, "*** in database main ***")))
}

func (s *store) migrate() error {
	// SQLite does not wait for the lock that it needs to change the journal, and two Pintucks may start a store at once.
	for begun := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		_, err := s.db.Exec("PRAGMA journal_mode = wal")
		if err == nil {
			break
		}
		if code(err) != codes.SQLITE_BUSY || time.Since(begun) > patience {
			return err
		}
	}
	return s.transact(func(tx *sql.Tx, version int) error {
		steps := strings.Join(migrations[version:], "\n")
		_, err := tx.Exec(fmt.Sprintf("%s PRAGMA user_version = %d; PRAGMA application_id = %d", steps, len(migrations), applicationID))
		return err
	})
}

// transact looks at the version again, for a newer Pintuck may have migrated the store since it was opened.
func (s *store) transact(work func(tx *sql.Tx, version int) error) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // which does nothing after Commit
	version, err := versionOf(tx)
	if err == nil {
		err = work(tx, version)
	}
	if err != nil {
		return err
	}
	return tx.Commit()
}

func code(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff // without its finer cause
	}
	return 0
}

// cannotWrite explains a failure to write. It asks the folder for the cause, which SQLite often keeps to itself.
func (s *store) cannotWrite(err error) error {
	switch _, noFolder := errors.AsType[*fs.PathError](err); {
	case noFolder:
	case code(err) == codes.SQLITE_FULL:
		err = errors.New("the disk is full")
	case slices.Contains(diskFaults, code(err)):
		err = cmp.Or(atomicfile.Probe(filepath.Dir(s.path)), errors.New("it is read-only, or its disk is full or failing"))
	default:
		return s.explain(err)
	}
	return atomicfile.CannotWrite(s.path, err)
}

// explain names the store in an error, and puts SQLite's commonest into plain words.
func (s *store) explain(err error) error {
	if err == nil {
		return nil
	}
	if cause, known := map[int]string{
		codes.SQLITE_NOTADB:   "is damaged, or is not a library",
		codes.SQLITE_CORRUPT:  "is damaged",
		codes.SQLITE_BUSY:     "is being held by another program",
		codes.SQLITE_CANTOPEN: "cannot be opened",
		codes.SQLITE_TOOBIG:   "cannot hold a module of over 1 GB",
	}[code(err)]; known {
		return fmt.Errorf("%s: %s", s.path, cause)
	}
	return fmt.Errorf("%s: %w", s.path, err)
}

func (s *store) close() error {
	if s.db == nil {
		return nil
	}
	return s.db.Close()
}
