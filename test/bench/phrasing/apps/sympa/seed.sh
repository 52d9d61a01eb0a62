# Usage: seed.sh PASSWORD, in the data folder. Maya owns every list.
sql() { sqlite3 sympa.db "$1"; }
list() { # name, subject, topic, visibility, members...
  local dir=var/lib/sympa/list_data/$1 who
  mkdir "$dir"
  printf '%s\n\n' "subject $2" "topics $3" "visibility $4" 'status open' 'subscribe open' 'unsubscribe open' 'info open' 'review owner' > "$dir/config"
  sql "insert into admin_table (list_admin, robot_admin, user_admin, comment_admin, role_admin, profile_admin, subscribed_admin, date_epoch_admin)
    values ('$1', 'lists.example.test', 'maya@example.test', 'Maya Berg', 'owner', 'privileged', 1, 1700000000)"
  for who in "${@:5}"; do
    sql "insert into subscriber_table (list_subscriber, robot_subscriber, user_subscriber, comment_subscriber, reception_subscriber, subscribed_subscriber, date_epoch_subscriber)
      values ('$1', 'lists.example.test', '${who,}@example.test', '$who', 'mail', 1, 1700000000)"
  done
}
list regatta 'Race days and results' news noconceal Omar Ines Tomas
list kayak 'Weekend paddling trips' news noconceal Omar Priya
list choir 'Shanty rehearsals' arts noconceal Ines
list workshop 'Boat repair evenings' computing noconceal Tomas
list committee 'Budget and minutes' economics conceal Priya
hash=$(printf %s "${1,,}" | md5sum | cut -c1-32)
sql "insert into user_table (email_user, gecos_user, password_user) values ('maya@example.test', 'Maya Berg', '$hash'), ('omar@example.test', 'Omar', '$hash')"
