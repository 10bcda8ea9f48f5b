package web

import (
	"net/http"
	"strconv"
	"sync"
)

// notice tells how the last change went.
type notice struct {
	Text   string
	Failed bool
	Undo   string // the ID of a module that has just been deleted
}

func failure(err error) notice { return notice{Text: err.Error(), Failed: true} }

// notices carries the latest few across the redirect that follows a change. The address holds only a number, so no link can make a page say things.
type notices struct {
	mu      sync.Mutex
	last    int
	waiting map[int]notice
}

func (n *notices) add(told notice) int {
	const most = 32
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.waiting == nil {
		n.waiting = map[int]notice{}
	}
	n.last++
	n.waiting[n.last] = told
	delete(n.waiting, n.last-most)
	return n.last
}

// take returns a notice once, so that a page that is loaded again does not repeat it.
func (n *notices) take(number string) notice {
	key, _ := strconv.Atoi(number)
	n.mu.Lock()
	defer n.mu.Unlock()
	defer delete(n.waiting, key)
	return n.waiting[key]
}

// goTo sends the browser on to a page that shows a notice.
func (s *site) goTo(w http.ResponseWriter, r *http.Request, page string, told notice) {
	http.Redirect(w, r, s.root+"/"+page+"?notice="+strconv.Itoa(s.notices.add(told)), http.StatusSeeOther)
}
