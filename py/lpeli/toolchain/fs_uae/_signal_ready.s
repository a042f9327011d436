; A Shell command that tells the host, through the serial port, that the disk has booted.

SERDAT          equ     $dff030
STOP_BIT        equ     $100

        move.w  #STOP_BIT|READY,SERDAT
        moveq   #0,d0
        rts
