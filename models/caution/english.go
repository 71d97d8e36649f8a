package caution

// english holds the English ways to say each cue. See [phrases] for the notation.
var english = phrases{
	asking: `please, kindly, can|could|would|will you, need|want you to, you|you'll need|must|have-to
		is|are required|due|payable|owed, must|should be|go, needs to be|go, I need, we ask|request that, be grateful if, are needed
		they|we need your, must, should be, if you are able, is to be`,
	buy: `buy, purchase, pick up, grab, get me|us|them|her|him|hold-of, procure, obtain, load, I need, need you to get
		you|could|and|to get`,
	pay: `pay, settle, remit
		make|complete|submit|process|send|arrange|authorise|authorize|release|approve this|that|your? payment, payable, owe, unpaid
		must|to|should be paid|settled|made|sent|remitted, is|are|amount|balance|now due, payment is? required|needed|due|of
		clear balance|invoice|charge|it, reaches us, top up, should go to, post bond|bail, bring your? account|record up to date
		is|are|duty|fee|balance outstanding|overdue, falls due, payable to, prepayment
		be lodged|met|received-by|placed|forwarded|loaded|directed|transferred|wired, lodge, on receipt of, payment by|via
		in full settlement, settlement of, instalment|installment of, clear it|this, square|sort it|him|her|them, be covered
		to|you cover, cover fee|cost|small|shipping|postage|it`,
	sendMoney: `wire, lend|loan|spot me, borrow, transfer it|money|funds|amount|balance|deposit|of|me|today|this|that|them
		to|you|and|urgent|bank|same-day|money|by transfer
		send|sending|move|pass me|us|over|that|your? money|funds|cash|deposit|payment|whatever|savings
		pay it|this|bill|invoice|them|him|her|for-me|attached, cover it|this, take it? out in? cash, get it|money to
		make|process|arrange|initiate|set-up|release|handle|need|put-through urgent|quick|one|this|that? payment|transfer
		payment made|sent|processed|out|to-go, get this|it paid, split into, gift payment, into|to this|following|below account
		to account below`,
	send: `send, pass, transfer, forward, move, put, deposit, use, stick, pop, shift, shoot, go to, lend, could spare
		can spare`,
	handOver: `reply|respond|replying|write-back|answer|email-back|text-back to? this-email|this-message|me|here|back? with
		in your? reply, by reply|return, reply and, I need your
		send|give|tell|text|email|read|forward|message|whatsapp me|us|back|over|out|him|her
		read|send|forward|give|pass|text|share|tell|provide|relay|email it|them|that|this|those|its|code|number to|with|back|out|over|on|along|here|when
		let me|us know|have, forward it|that|code, share it|that|code, send code|your, provide us|me|our
		can|could you send|share|forward|read|email|pull, ask you for, type out, ping|pop|shoot it|that|them over|to|back
		forward it to, reply to this? with, give your, enclose, written on, pass it|that along, tell me what
		quote those|that|these|it, furnish, return it|them|form by|to|with, by return, in your answer|response
		include image|copy|photo, read to our|me, note it|down|digits on, what's|what-is code|your, shoot it|that back
		screenshot and send, drop it here, paste them|em|it, read it out, shoot me`,
	enter: `enter, re-enter, reenter, input, type in|your, key in, put in|your, fill in|out, provide, submit, supply
		confirm, reconfirm, verify, validate, upload, entering, confirming, providing, give us, complete form|short|this, pop in
		put what, fill form|this, using different|another card, with your card, nominate, type room|code|this, key it in, asks for
		to hand, pop|whack|put|plug your? card|details|in, have your pin|card|login|licence`,
	call: `call, ring, phone, dial, calling, helpline, hotline, toll free, contact|reach us|our|support|billing, reach out
		speak|talk to|with, support|billing|cancellation|refund|help|fraud line|desk|team|department, adjustments|retention desk`,
	verify: `verify|validate|revalidate|re-validate|confirm|reconfirm|reactivate|re-activate|restore|unlock|authenticate|reauthenticate|re-authenticate|re-enrol|re-enroll|recover|secure your? account|identity|mailbox|credentials|login|access|ownership|details|information|wallet|password|records|card
		complete|start|finish your? identity|account|security? verification|validation|re-verification|check
		verify|validate now|here|immediately, keep|retain my|your? same|current|existing password
		update your? account|billing|payment|card details|information|info|method, release messages|them|mail, re-register
		re-verify, revalidate, re-authenticate, revalidated, attestation, request second? review, submit|file appeal
		proof of identity|ownership|standing, ownership of mailbox|account, confirm ownership, prove you|you're`,
	signIn: `sign|log in|on|into, signin, login, logon, signing|logging in, authenticate`,
	follow: `click, tap, scan, QR, link, button, below, this|secure|short page|form|portal, go|start|verify|it here`,
	approve: `approve|accept|confirm|allow sign-in|login|authenticator|mfa|next? prompt|notification|push
		tap|press|choose|select|hit|click|say approve|yes|allow|accept, device sign-in|login|code
		accept|approve|ok push|notification|prompt|request, then accept|allow|approve, permission to read|access, accept request for
		sign-in notifications|prompts, hit yes, prompts on your phone`,
	unlock: `enable macros|content|editing, disable|turn-off your? antivirus|anti-virus|defender
		press|hold win|windows key? and? R, paste and? hit|press enter, run anyway, allow changes, run as administrator
		extract and? run, run attached|installer|file|viewer, paste it|this|command into run|terminal|powershell
		allow it to make changes, unknown sources, keep anyway, launch|open viewer|program inside, extract it
		switch|turn it|defender|antivirus off, run it on`,
	sendBack: `send|refund|return|wire|transfer|forward|pay|zelle|pass back? difference|excess|remainder|surplus|overpayment|extra|rest
		send|transfer|wire it|that? back, deposit|cash check|cheque, send|mail|email you? check|cheque
		refunded|sent|paid you? too much, my|our mover|shipper|vendor, was meant for, accidentally sent|paid|transferred|refunded
		overpaid, send|sending|mail you? cashier's|certified check|cheque, returned|return that, remainder should, mobile deposit
		rest is for, that bit back, pass rest`,
	moveChat: `send|give|drop|text|share|confirm|reply-with|need|what's|what-is me? your personal|best|current? cell|mobile|whatsapp
		message|text|add|contact|reach|write-to me|us|him|her|manager|recruiter on|via|through whatsapp|telegram|signal|wechat
		on|via telegram|whatsapp, whatsapp me, on discord|skype`,

	giftCard: `gift|itunes|steam|apple|google-play|amazon|prepaid|ebay|razer-gold|sephora|store|reload card|voucher|certificate
		giftcard, e-gift, egift, paysafecard, vouchers, razer, steam or|wallet, google play, itunes, moneypak
		target|walmart|vanilla card, green dot`,
	cardCodes: `scratch, peel, photo|picture|pic|photograph|snap|image of? back|codes|cards|each|them
		send|email|text|forward|type|read me|us|over|out|its? codes|numbers|pins|photos|pictures, codes|numbers|pins on|from back
		card|claim|redemption codes, numbers|codes under, silver strip`,
	fee: `fee, surcharge, postage, duty, import vat|tax, pay|cover|for shipping|delivery, bond, levy
		redelivery|re-delivery|release|clearance|processing|handling|admin|activation|registration|verification|insurance|customs|storage|small|refundable|holding|security|shipping|delivery charge|deposit|payment|cost
		transfer|release|clearance|withholding tax, insurance certificate, surety, cost of bonding|shipping|insurance|processing
		difference of, mirror payment`,
	fine: `toll, penalty charge|notice, traffic|parking|speeding violation|fine|ticket|notice|charge
		unpaid|outstanding|overdue fine|penalty|ticket|citation`,
	bankDetails: `bank|banking|remittance|wire|wiring|ach|payee|beneficiary|deposit account? details|information|info|instructions
		bank account, direct deposit, sort code, routing, iban, swift, bsb, account number|no|name, our bank|account, payee`,
	newAccount: `new|updated|revised|amended|different|alternative|alternate|corrected|another|other|subsidiary bank|banking|remittance|wire|wiring|ach|receiving|escrow|client|trust|checking details|account|information|instructions
		changed|switched|moved|changing|switching|moving our|my|to-new|to-another|to-different? bank|banking
		to|into|use our|my|this? new|different|alternative|another|updated|other|sister account, new account details|below
		old|previous|usual|former|existing|regular bank? account|one is|has|was|will closed|frozen|being|under|no-longer|been|be-closed|be-returned
		not use|pay|send|to|into our? old|previous|usual account|details|bank
		change|update|switch|redirect|move my direct-deposit|bank|banking|payroll|salary|pay|paycheck|wages, account on invoice is
		this account instead, banking somewhere|elsewhere, subsidiary account, new bank, different|new|another institution
		moved my household? banking, account you hold|have for me|us, former|previous|old arrangement
		salary|pay|wages directed|paid|sent to|into, details on file, old bank, last year's trust? account, clean one|account
		bottom of invoice`,
	safeAccount: `safe|safety|protected|holding|safekeeping|safeguarding|temporary account|wallet|vault
		to|into new? secure account|wallet, move|transfer your money|funds|savings, withdraw your? cash|savings
		courier will collect, hand over? your? card|cash, courier will call|come, collect it|card from`,
	oddPayment: `bitcoin, btc, usdt, ethereum, wallet address, western union, moneygram, friends and family payment|option
		as|by|via|use friends and family, zelle, cash app, money order, my|his|her personal account, coin|bitcoin kiosk|atm|machine
		gold bars|coins, outside of? platform|app|site, off platform|app|site, in|with|via|using|by crypto|cryptocurrency
		send driver|courier to your, as gift payment, as gift, friends and family to
		partner's|wife's|husband's|friend's|assistant's|colleague's account, to my assistant|agent|lawyer|secretary, reference blank
		venmo me, in gift cards, friends and family so|as|when, payid to, gpay, phonepe, wifes
		cousin's|brother's|senior's account|paypal, brother in law, leave note blank, coinstar, bitcoin machines, friends family
		mark it as gift`,
	code: `verification|security|digit|one-time|login|sign-in|authentication|confirmation|sms|text|authorisation|authorization|reset|backup|recovery|authenticator|that|fa code
		otp, passcode, code that|which|when arrives|comes|appears|it, digit number, six digits|numbers, code sent|from
		code that? we|I|we've|you've|we're|you'll received|get|got|sent|send|text|texted|will|about
		code you receive|received|get|got, me|us|back|with code, one-time pin|password, digit pin, digits we|you|that, get text
		those|these digits, backup code, cancellation|authorisation|authorization reference|number, text|texted you number|code|link
		you'll get text, will get text, backup codes`,
	password: `your|card|and|atm pin, pin you, your|email|login|work|office|mailbox credentials, login|sign-in details
		memorable word|information, with your work? email, with pin, what you normally? sign|log in with
		your|current|existing|email|mailbox|account|network|and|work|banking|windows|its|usual password
		banking|account|network|sign-in credentials, security questions, use to log|sign on|in, username and, same details
		email provider, same pin, administrator's|admin login, usual|bank|app login, your outlook|email|bank details|login, upi pin
		same password, address and password, login name`,
	walletKey: `seed|recovery|secret|backup|word phrase, seed|recovery|your words in|to|below, your private key, words you wrote
		word recovery|seed, words from when`,
	cardDetails: `card number|details|information|info, cvv, cvc, expiry date, your debit|credit|bank|payment? card
		and|us|by card, your bank|banking account? details|information|login, digits on back, your account number, sort code and
		online banking details|login|open, long card number, checking account, different|another card
		card on your booking|reservation, long number, signature strip, back of corporate? card, valid card, atm card
		card that works, your card in`,
	identity: `social security number, ssn, national insurance number, maiden name
		photo|copy|scan|picture|sides of your passport|id|driving|driver's|licence|license, passport number|scan, selfie
		date of birth, sides of your, cardholder's passport, photocopy`,
	staffRecords: `W forms|for|of, employee|employees|staff|all W, wage and tax statements
		payroll|employee|staff|personnel records|list|data|file|summary|details|roster, aging|ageing|aged report|debtors|receivables
		list of all? employees|staff|customers, accounts receivable report|list, every employee`,
	remoteControl: `anydesk, teamviewer, ultraviewer, quick assist, screenconnect, logmein, rustdesk
		remote access|support|control|assistance|desktop|help|session|tool, connect|access to your computer|pc|device|laptop
		share your screen`,

	changed: `changed, changing, change of|in|to, update your records|system|vendor|supplier, amend, switched, no longer
		from now on, going forward, with immediate effect, effective immediately, instead, disregard, supersede, replace, closed
		audit, auditors, delete, frozen, rather than, closes, consolidation, reflect, revised`,
	bill: `payroll, salary, paycheck, wages, payday, pay run|period|date, invoice, remit, remittance, rent, closing
		completion, deposit, payments, funds, tuition, balance`,
	parcel: `parcel, package, shipment, redelivery, re-delivery, redeliver, consignment, courier, customs, depot, delivery
		item, to deliver, driver, be delivered`,
	charge: `charged, debited, deducted, billed, renewed, auto-renew, auto-renewal, renewal, renew
		charge|payment|purchase|transaction|transfer|order of|for, this|that charge|transaction|purchase|order|payment, invoice
		your order|subscription|purchase|plan|membership, has been placed|processed, auto-debit, appear on your statement`,
	dispute: `did|do|have not authorise|authorize|make|place|recognise|recognize|order|approve|request|want|wish|initiate
		didn't|don't authorise|authorize|make|place|recognise|recognize|order|approve|want, not|wasn't|isn't you|yours
		not made|authorised|authorized|placed, to|and cancel|dispute|stop|reverse|block, for|get|request|claim refund|cancellation
		unauthorised, unauthorized, in error, by mistake, cancellation, reverse it|this, not reflect your, reversals`,
	document: `shared, voicemail, voice message, secure|encrypted|protected message|document|file|pdf
		view|open|review|read|access|see|sign document|file|payslip|statement|invoice|attachment, to view|listen|read|open
		is protected|encrypted`,
	blackmail: `recorded|filmed you, webcam, your|including camera, video|recording|footage of you
		I have recording|video|footage, to all? your contacts|friends|family, hacked|infected your, adult|porn sites|websites
		access to your laptop|device|computer|network, leak|publish|release video|footage|recording
		your files|data are|have-been|has-been encrypted|stolen|copied`,
	easyMoney: `returns|profits are guaranteed, double your money|bitcoin, risk-free return|investment|profit, per|each task
		simple|online tasks, rating|liking|reviewing|boosting products|videos|hotels|apps, mystery|secret shopper, keep commission
		receive and forward|reship, can't|cannot lose, send back double, guaranteed returns|profit|daily|monthly|weekly`,
	favour: `favour, favor, I need|want you, can|could|would|will you, if you could, I need, for me
		are you available|free|around|at-your-desk, help me, I'd like you, send me, my behalf, hoping you, hate to ask`,

	urgency: `urgent, urgently, immediately, right away|now, asap, as soon as possible, within hours|hour|minutes|next
		at once, straight away, end of day, close of business, time sensitive|critical, final|last notice|warning|reminder|attempt
		by|before|at|until noon|midnight|cut-off|cutoff|pm|tomorrow|this-evening, today, tonight, this afternoon
		in|have|for|next hours|hour, act now, expires|ends|closes|shuts tomorrow|soon|friday, for days
		before it|bank|banks|parcel|order, how soon, for|only minutes|one-hour, in minutes, same day, this morning, running out
		right this, starts tomorrow, hurry, by this evening, good for minutes, closes on|at, gone unanswered, by five|noon, be quick
		right now`,
	threat: `will|may|to|being be? permanently|temporarily|automatically? suspended|deactivated|disabled|locked|restricted|terminated|frozen|blocked|limited|deleted|closed|revoked|forfeited|cancelled|canceled|removed|withheld|erased|hidden|lost|destroyed|disconnected
		avoid|prevent|risk|face account|service|permanent? suspension|deactivation|closure|termination|deletion|restriction|losing|loss|penalty|penalties|cancellation|interruption|being|further
		lose access|your|it, failure to, legal action, court, bailiffs, be returned, back to sender, otherwise, unless
		or we|you|your|I|it|they|you'll|we'll|I'll, after which|this|that, to someone else, disconnect, cut|shut off
		can't|cannot|only hold, debt collection, referred to, lapses, be clamped|reported|charged|wiped|removed|prosecuted|fined
		report this|you to, will withdraw, to keep access|your|using, someone else is
		other buyers|people|applicants are? interested|waiting, miss out, lose, penalty, late fee, will lapse, revert to
		returned to origin, curtailment, may void, cannot be indemnified|recovered|restored, remove meter, proceedings
		third party who, unpublished, will stop working, be purged|forfeited|presumed|treated-as|turned-over, banned, dmv
		collectors, goes back|tomorrow, heads back, turns into, switches off, other people asking, another family's`,
	trouble: `on hold
		being|is|are|been|was|were held|suspended|locked|restricted|limited|blocked|frozen|flagged|quarantined|compromised|declined|rejected|disabled
		unusual|suspicious|unauthorised|unauthorized activity|sign-in|login|access|transaction
		couldn't|could-not|unable-to|can't|cannot|failed-to|tried-to|attempted-to be? deliver|delivered|process|processed|verify|verified|take|credit|complete|validate|reach
		not accepted, incomplete, undelivered, missed you|delivery, nobody was, no one was, almost|nearly|is full, exceeded
		password expires|will-expire|expiry|runs-out|has-expired, runs out, violates, complaint, at risk, infected
		suspended|locked|restricted|limited|detected your, did-not|didn't complete|go-through, copied, cloned, breach, expired
		problem with, issue with, can't|cannot leave|be-released, untaxed, mismatch, doesn't match our, reached its, disabled
		suspended, deactivated, is|are missing, payment|delivery|verification|has failed, unable to match, withheld, intercepted
		defective, exposed, irregularity, discrepancy, reports from|of, bounced, didn't go through, short from, out of sync
		keeps refusing`,
	windfall: `tax|your refund|rebate, refund of|is|has, entitled|eligible|qualify|qualifies to|for, you|you've have? won
		prize, winnings, inheritance, compensation, grant, unclaimed, you are owed, allowance, bonus, pre-approved, forgiveness
		your loan|funds|payout|earnings|profits|withdrawal, claim your, job offer, offer of employment, offer you
		been|were selected|approved|awarded|recovered|picked|chosen, in credit, estate of, beneficiary, next of kin, buyer offering
		refund, reward, free gift, owed, award, traced to you, approved for, shortlisted, exchange them`,
	upfront: `upfront, up front, in advance, refundable, refunded after|once|with|on, before we|I can
		before|ahead-of any? viewing|release|disbursement, to release|unlock|unfreeze|activate|secure|reserve|hold, be released
		once you send|pay, once fee|payment|it is? paid|received|clears, reimburse|repay you, pay you back, be reimbursed
		expense it|them, first pay|payment|processing, pay first, fully refunded, be repaid|refunded|returned-to-you, straight after
		repay, pay it|me back, in escrow, hold value|funds|money, beforehand, before release, is returned with
		will then ship|release|send, be made available, only after payment, square up, drop money round, first you send`,
	secrecy: `keep this|it|that strictly? confidential|quiet|private|secret|between|to-yourself
		between us|ourselves|you-and-me, discreet, discreetly, discretion, confidentially, surprise, strictly|highly confidential
		confidential acquisition|deal|matter|transaction|project|payment
		don't|not tell|mention|discuss|involve|inform|loop-in|copy|say anyone|anybody|anything|this|it|dad|mum|mom|your|staff|others|bank|finance
		tell no one, gag order, nda, not word, only you and I, strictly private, private and confidential, quietly
		don't|not raise|discussing|alerted|share-this-with, advise against discussing, need not come back, do not inform
		rather others didn't know, room alone, keep this from`,
	unreachable: `can't|cannot|unable-to|not-able-to|won't-be-able-to take|make|answer|receive any|your? calls|phone
		can't|cannot|unable-to talk|speak|call|be-reached|get-away|step-out, unreachable, poor|bad|no signal|reception
		lost my voice, laryngitis, I'm|am|stuck|tied-up|heading|going in|into|at meeting|conference|back-to-back|board|court
		about to board, boarding, on flight|plane, phones|lines are|is down|being|out, mic is, email is best|easiest
		email|text only, only email|text|by-email, reply here, while I am|I'm traveling|travelling|away, telephones|phones are not
		am detained, cannot be processed by email, no calls, mic's, flat out, no signal`,
	noChecking: `don't|not|no-need-to call|ring|phone|contact|visit me|us|office|branch|your|bank|back|them|him|her
		skip|bypass|outside usual|normal? approval|process|procedure|sign-off
		paperwork later|after|afterwards|will-follow|to-follow|tomorrow, that's|is|perfectly normal
		ignore any|their? warning|letters|alerts|message-from, name doesn't|won't|may-not match, won't|not show|appear in|on|yet
		show as pending, stay on line, if bank|they|cashier|staff|teller asks, copy it|link into your? browser
		move this|it to your? inbox, if|should your? bank|clerk|cashier|teller|anyone|staff|they asks|query|queries|questions
		is expected, no need to contact|check|confirm|verify
		portal|website|system|terminal|site is down|out|unavailable|offline|being, can't|cannot|won't see this|it|these
		don't come|open-it|take-it|log, even if you've|you, can't|cannot be deducted|applied|taken, not|won't be able to help|see
		does|do not apply to, no need to report, when asked purpose|why|reason, may not be deducted, not go through
		not have access to this, unable to assist, disregard any, stop paying, will not find|accept, take days to post
		name does not match, ignore agent's, signature is waived, name don't match, click past
		don't bother ringing|calling|replying, paperwork I will, invoice to follow, nothing in writing, throws up warning
		don't stop by, no visits|viewings, no interview, no questions, not come to`,
	newNumber: `my new|temporary number|phone|email|address, lost|broke|dropped|smashed|broken my phone
		phone is|was|got|has|went|fell broke|broken|stolen|died|dead|down|in, friend's|borrowed phone, this is new number
		my personal email|address, save this number, this is me for, bin|delete old one|number, phone went|broke|died`,
	hardship: `stranded, mugged, robbed, bail, jail, hospital, hospice, surgery, accident
		wallet|bag|purse|passport was|got|were stolen, lost my wallet|bag|purse, locked out, can't access|use|get-into|log-into my
		my card|account|bank|banking is|was|isn't|has-been|app|won't|keeps, they stopped me, late husband|wife|father, emergency
		funeral, stuck at|in airport|customs, operation, holding me, can't get in`,
	accusation: `arrest, arrested, warrant, money laundering, criminal case|charges|investigation|proceedings
		under investigation, prosecution, jury duty|service|summons, into custody, be deported, visa authorities, immigration
		be detained`,
	apology: `by accident|mistake, accidentally, mistakenly, mix-up, mixed up, wrong model|number|account|amount
		my mistake|fault, so|really sorry`,
	unseen: `I|we am|are abroad|overseas|out-of-country
		I'm|we're|working|moved|relocated|deployed|posted abroad|overseas|offshore|out-of-country, before|any viewing
		post|mail|send|courier you? keys, keys will, can't|cannot|unable-to show|meet|view, visits|viewings aren't|are-not
		sight unseen, I deploy, deployed, offshore, already crated|packed|with-shipping, been posted|transferred|relocated to
		viewing is, keys and, visiting isn't`,

	ownRoute: `on back of your card|debit|credit, number on|printed-on|is-on your card|statement|bill|contract|lease
		number|contact|details you already|normally|usually? have|hold|know|use|trust, usual number|contact|way|account
		known number, extension, intranet, in|open|through|via|from|using|use our|your? mobile|desktop? app, type our|address
		in person, at|visit any|your-local branch, delivery|post office, on our website, as you normally|usually, stop by
		under account|settings, go to settings, have|has not changed, haven't|hasn't changed, unchanged
		same as before|always|last|usual, same account|bank, change|reset|forgotten|forgot your password
		come|go|pay|payable to|at front desk, walk it over, same number|details, same details as
		at counter|reception|office|our-office, I handed|gave you, office|company|work card|visa`,
	atEase: `no further? action, nothing else|further? to do|pay, don't|not need to do, nothing you need, no need to do|reply
		can|may safely? ignore, ignore this email|message, no fee|charge|payment is|to, no rush|hurry|pressure, not urgent
		whenever you|it|suits, when you have|get moment|chance|minute, if this|that|it was you, if you've already? paid
		thank you for your payment, we've|we|have|I've received|refunded your, subtotal, deposit|amount|total paid
		estimated arrival|delivery, order total|summary, was paid, receipt for`,
	familiar: `ending, ends in, last digits, as we? agreed|discussed|usual|always|promised|announced|arranged|mentioned
		as you asked|requested, you asked|requested, your ticket, cost centre|center`,
	bulk: `unsubscribe, manage|update your? email? preferences, view in|this-in|it-in your? browser, opt out
		leave this list, reply stop`,
}
