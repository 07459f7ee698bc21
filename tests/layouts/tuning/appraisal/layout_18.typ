// shows: name value effective_date
#import "/parts.typ": *
#show: paper(font: serif, size: 11pt, margin: 1in)
#align(center)[#big[Ferrant Appraisal Services] \ Summary of Salient Features]
#long(d.signed)

Re: #d.street, #d.city \ Borrower: #d.name

At your request I have appraised the property above. It last sold for #dollars(d.below.first()) and was listed on #long(d.earlier) at #dollars(d.above.at(1)). Comparable sales range from #dollars(d.below.at(1)) to #dollars(d.above.last()). In my opinion its market value as of #long(d.effective_date) is:
#align(center, big(dollars(d.value)))
The site value is #dollars(calc.quo(d.value, 500000) * 100000). This letter is part of the appraisal report.
