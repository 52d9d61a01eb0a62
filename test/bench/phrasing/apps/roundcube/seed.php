<?php
require INSTALL_PATH . 'program/include/clisetup.php';
$rc = rcmail::get_instance();
$name = json_decode(file_get_contents(__DIR__ . '/vars.json'))->username;
$rc->get_dbh()->query('INSERT INTO users (username, mail_host, language) VALUES (?, ?, ?)',
    $name, rcube_utils::parse_host_uri($rc->config->get('imap_host'))[0], 'en_US');
$rc->set_user($user = new rcube_user(1));

$user->insert_identity(['name' => 'Lena Voss', 'email' => 'lena@example.test', 'standard' => 1]);
$user->insert_identity(['name' => 'Acme Support', 'email' => 'support@example.test', 'signature' => 'Acme Support, open 9 to 5']);
$user->insert_identity(['name' => 'Summer Fair', 'email' => 'fair@example.test']);
$user->insert_response(['name' => 'Out of office', 'data' => 'I am away until Monday.']);
$user->insert_response(['name' => 'Order received', 'data' => 'Thanks, we have your order.']);

$book = new rcube_contacts($rc->get_dbh(), 1);
$groups = [
    'Suppliers' => ['Bruno Keller', 'Hana Lindgren'],
    'Team' => ['Amira Haddad', 'Daniel Moss', 'Sofia Keller'],
    'Volunteers' => ['Owen Price'],
    '' => ['Carla Ruiz', 'Victor Stone'],
];
foreach ($groups as $group => $people) {
    $ids = [];
    foreach ($people as $person) {
        [$first, $last] = explode(' ', $person);
        $ids[] = $book->insert(['name' => $person, 'firstname' => $first, 'surname' => $last, 'email:work' => [strtolower($first) . '@example.test']]);
    }
    if ($group) $book->add_to_group($book->create_group($group)['id'], $ids);
}
