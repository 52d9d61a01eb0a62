<?php
// Adminer with one account, one SQLite file and no version check.
function adminer_object() {
    class Bookshop extends Adminer {
        function login($user, $password) {
            $vars = json_decode(file_get_contents(getenv('VARS')));
            return $user === $vars->username && $password === $vars->password;
        }
        function credentials() { return ['', '', '']; }
        function databases($flush = true) { return ['bookshop.db']; }
        function loginFormField($name, $heading, $value) {
            if ($name === 'server') return '<input type="hidden" name="auth[server]">';
            if ($name === 'driver') $value = '<select name="auth[driver]"><option value="sqlite">SQLite 3</select>';
            if ($name === 'username') $value = '<input name="auth[username]" id="username" value="' . h($_GET['username']) . '">';
            return $heading . $value;
        }
        function head() { echo script('verifyVersion = function () {};'); return true; }
    }
    return new Bookshop;
}
require getenv('ADMINER') . '/adminer.php';
