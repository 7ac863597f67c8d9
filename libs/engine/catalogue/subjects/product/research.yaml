raisedBy: research paper, academic paper, publication, research lab, research group, scientific,
  citation, peer review, thesis, patent, bibliograph*, dataset portal, open data
hintedBy: research, paper
implies: [web-app, database]
decisions:
  - topic: research-search
    text: How do people search the collection?
    options: [By keyword, By author, By year, By field]
    multiple: true
    why: Each filter needs clean metadata.
    settledBy: search by
    about: search*
  - topic: research-details
    text: What does each entry show?
    options: [Abstract, Authors, Full-text download, Citation export]
    multiple: true
    why: Full text may be under copyright.
  - topic: research-source
    text: How do entries get in?
    options: [Authors submit them, Imported by DOI or BibTeX, Entered by an administrator]
    why: Imports save typing but need de-duplication.
    settledBy: bibtex, doi, arxiv
    about: submit*
  - topic: research-review
    text: Are submissions reviewed before they appear?
    options: [By assigned reviewers, By an editor, No review]
    why: Review needs roles and deadlines.
    settledBy: peer review
