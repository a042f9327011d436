; Whether anything has changed since the last save, and whether now is the time to save it.
; No routine here changes a register.
;
; Offers: mark_unsaved, mark_saved, mark_pause, put_off_autosave, unsaved, autosave_is_due,
;         is_pause

        VARS
unsaved:        ds.b    1
autosave_is_due: ds.b   1               ; a change that autosave has not yet looked at
is_pause:       ds.b    1               ; and one at which a player does not mind waiting

        ROUTINES

mark_pause:
        st      is_pause(a5)
        ; falls through

mark_unsaved:
        st      unsaved(a5)
        st      autosave_is_due(a5)
        rts

mark_saved:
        sf      unsaved(a5)
        ; falls through

; Until the next change.
put_off_autosave:
        sf      autosave_is_due(a5)
        sf      is_pause(a5)
        rts
