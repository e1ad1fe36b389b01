package fakeatlassian

import (
	"cmp"
	"slices"
	"strconv"
	"time"
)

// Space is the key of the site's one space.
const Space = "ENG"

const spaceID = "98305"

// Page is a Confluence page. AddPage fills in whatever is left empty.
type Page struct {
	ID, Title, ParentID string
	// Status defaults to current.
	Status string
	// Body is storage XML, and so is Draft, which holds edits that are not published yet.
	Body, Draft string
	Labels      []string
	Version     int

	modified  time.Time
	unindexed bool
}

// AddPage adds a page as a person would, and returns its id.
func (s *Site) AddPage(page Page) (id string) {
	s.locked(func() { id = s.addPage(page).ID })
	return id
}

// EditPage saves a new version of a page as a person would.
func (s *Site) EditPage(id string, edit func(*Page)) {
	s.locked(func() {
		page := s.page(id)
		page.Version, page.modified = page.Version+1, time.Now()
		edit(page)
	})
}

// Pages returns all pages, oldest first.
func (s *Site) Pages() (pages []Page) {
	s.locked(func() {
		for _, page := range s.pages {
			pages = append(pages, *page)
		}
	})
	return pages
}

// Page returns one page, or an empty one.
func (s *Site) Page(id string) (page Page) {
	s.locked(func() {
		if found := s.page(id); found != nil {
			page = *found
		}
	})
	return page
}

func (s *Site) addPage(page Page) *Page {
	page.ID, page.Status = cmp.Or(page.ID, strconv.Itoa(65_601+len(s.pages))), cmp.Or(page.Status, "current")
	page.Version, page.modified, page.unindexed = max(page.Version, 1), time.Now(), s.lagging
	s.pages = append(s.pages, &page)
	return &page
}

func (s *Site) page(id string) *Page {
	if at := slices.IndexFunc(s.pages, func(page *Page) bool { return page.ID == id }); at >= 0 {
		return s.pages[at]
	}
	return nil
}

func (p *Page) record() record {
	return record{"type": []string{"page"}, "space": []string{Space}, "label": p.Labels, "title": []string{p.Title}, "lastmodified": p.modified}
}

// wire has a body only if one was asked for.
func (p *Page) wire(c call) object {
	body := object{}
	if c.URL.Query().Get("body-format") == "storage" {
		body["storage"] = object{"representation": "storage", "value": p.Body}
	}
	return object{"id": p.ID, "title": p.Title, "status": p.Status, "spaceId": spaceID, "version": object{"number": p.Version}, "body": body}
}
