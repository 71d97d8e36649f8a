package profile_test

import (
	"fmt"
	"log"

	"bayeslab/models/email"
	"bayeslab/models/profile"
	"bayeslab/models/spam"
)

func Example() {
	shipped, err := spam.Shipped("modern")
	if err != nil {
		log.Fatal(err)
	}
	msg := &email.Message{Text: "Hi Sam, I think the meeting notes are in the shared folder. Let me know what you think. Thanks, Jo"}

	var p profile.Profile
	if _, err := p.TeachMail(msg, spam.Spam, 1_800_000_000); err != nil {
		log.Fatal(err)
	}
	fmt.Println("taught:", p.Mail(shipped).Judge(msg).Label)

	p.Undo(p.Lessons()[0].ID)
	fmt.Println("undone:", p.Mail(shipped).Judge(msg).Label)
	// Output:
	// taught: spam
	// undone: ham
}
