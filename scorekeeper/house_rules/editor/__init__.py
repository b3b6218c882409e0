"""What `forms.RulesForm` is made of. A field is named for its path in a profile: `end.rounds`."""
